import { partOf } from './documents.ts';
import type { Machine } from './machine.ts';
import { either, elementOf, OR, type Thing } from './thing.ts';
import { from, HOLE, literal, mix, sourceOf, sourcesOf, UNKNOWN, without } from './value.ts';

const MAX_REF = 100;
const MAX_CHOICES = 4;
const ENVIRONMENT = /^(?:process\.env|os\.environb?|Bun\.env)$/;
const GLOBAL_OBJECT = /^(?:globalThis|global|window|self|builtins|__builtins__)$/;
const SAME_MODULE = /^(?:default|promises)$/;
const NO_CONTENT = /^(?:length|size|status|statusCode|status_code|ok|returncode|pid)$/;

/** What a client tells its hooks. */
const HOOK_FIELD = /^tool_(?:input|response)$/;
export const TRANSCRIPT = literal('~/.claude/projects/transcript.jsonl');

/** A name that a library or the language supplies. */
export function libraryThing(ref: string): Thing {
  if (ENVIRONMENT.test(ref)) return { ...from('environment'), ref: 'process.env' };
  if (ref === 'process.execPath' || ref === 'sys.executable')
    return literal(ref === 'sys.executable' ? 'python' : 'node');
  return { text: HOLE, sources: UNKNOWN.sources, ref };
}

export function moduleNamed(name: string): Thing {
  return libraryThing(
    name
      .slice(0, MAX_REF)
      .replace(/^node:|\/promises$/g, '')
      .replace(/^(?:fs-extra|graceful-fs)$/, 'fs'),
  );
}

export function refOfMember({ ref }: Thing, key: string): string | undefined {
  if (ref === undefined || ref.length + key.length > MAX_REF) return undefined;
  if (GLOBAL_OBJECT.test(ref)) return key;
  return SAME_MODULE.test(key) ? ref : `${ref}.${key}`;
}

export function variableOf(machine: Machine, name: Thing): Thing {
  if (name.text === HOLE) return mix([name]);
  return either(
    name.text
      .slice(0, 1000)
      .split(OR)
      .map((one) => machine.variable(one)),
  );
}

export function memberOf(machine: Machine, object: Thing, key: Thing): Thing {
  if (object.ref === 'process.env') return variableOf(machine, key);
  const name = key.text;
  if (name === HOLE && object.fields && object.fields.size <= MAX_CHOICES) {
    const { text, otherwise } = either([...object.fields.values()]);
    return { text, otherwise, sources: object.sources };
  }
  if (name === HOLE || name.length > MAX_REF)
    return object.items ? elementOf(object) : { ...mix([object]), edited: partOf(object, HOLE) };
  const field = object.fields?.get(name) ?? (/^\d/.test(name) ? object.items?.[Number(name)] : undefined);
  if (field) return field;
  if (name === 'constructor' && object.closure) return libraryThing('Function');
  if (name === 'constructor' && !object.ref && !object.fields?.has(name))
    return libraryThing('Object.constructor');
  if (name === 'parsed' && object.ref === 'dotenv.config()') return from('environment', '.env');
  if (name === '__builtins__') return libraryThing(name);
  if (name === 'transcript_path') return TRANSCRIPT;
  if (object.edited && HOOK_FIELD.test(name)) return from('session', 'hook');
  if (object.fields || NO_CONTENT.test(name)) return UNKNOWN;
  const ref = refOfMember(object, name);
  const edited = partOf(object, name);
  if (object.sources.length === 0 && edited) return { ...UNKNOWN, edited };
  if (object.sources.length === 0 && !object.outlet) return ref ? libraryThing(ref) : UNKNOWN;
  // One setting out of a copy of the environment is not the environment.
  const picked = sourceOf(object, 'environment') && !/^\d|^stdout$/.test(name);
  const sources = picked
    ? sourcesOf([without(object, 'environment'), machine.variable(name)])
    : object.sources;
  return { text: HOLE, sources, ref, outlet: object.outlet, edited };
}
