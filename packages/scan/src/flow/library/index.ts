import { moduleNamed } from '../members.ts';
import type { Thing } from '../thing.ts';
import { HOLE, mix, sourcesOf, UNKNOWN, without } from '../value.ts';
import { ARCHIVES } from './archives.ts';
import { DEFERRED } from './deferred.ts';
import { ENCODINGS } from './encodings.ts';
import { FILE_METHODS, FILES } from './files.ts';
import { LANGUAGE, LANGUAGE_METHODS } from './language.ts';
import type { LibraryCall, Model, Models } from './model.ts';
import { NETWORK } from './network.ts';
import { PROCESSES } from './processes.ts';

const BUILT_IN = /^(?:node:)?(?:child_process|fs|fs\/promises|https?|net|os|path|vm|zlib|dns)$/;
/** Calls whose result holds all that they were given. Any other takes what it needs from the environment. */
const KEEPS_ALL =
  /^(?:Object\.|Array\.from|Buffer\.|JSON\.|util\.(?:inspect|format)|querystring\.|qs\.|URLSearchParams|Blob|encodeURI|btoa|structuredClone|TextEncoder|dict|list|tuple|sorted|enumerate|reversed|zip$|binascii\.|textwrap\.|repr|json\.|base64\.|zlib\.|gzip\.|pickle\.|yaml\.|urllib\.parse\.|copy\.|io\.)/;
const MAX_CACHED = 5000;

function finder(models: Models): (name: string) => Model | undefined {
  const any = new RegExp(models.map(([callee]) => callee.source).join('|'));
  const found = new Map<string, Model | undefined>();
  return (name) => {
    if (!any.test(name)) return undefined;
    if (found.size > MAX_CACHED) found.clear();
    if (!found.has(name)) found.set(name, models.find(([callee]) => callee.test(name))?.[1]);
    return found.get(name);
  };
}

const byRef = finder([
  ...LANGUAGE,
  ...PROCESSES,
  ...NETWORK,
  ...FILES,
  ...ARCHIVES,
  ...ENCODINGS,
  ...DEFERRED,
]);
const byMethod = finder([...FILE_METHODS, ...LANGUAGE_METHODS]);

export function callLibrary(call: LibraryCall): Thing {
  const known = byRef(call.ref)?.(call);
  if (known) {
    if (call.ref !== 'Promise' && known !== call.args[0] && !known.bound) callBack(call, known);
    return known;
  }
  return byMethod(call.method)?.(call) ?? callUnknown(call);
}

/** A library hands its result to a callback, with or without an error before it. */
function callBack({ evaluator, args }: LibraryCall, result: Thing): Thing[] {
  const callbacks = args.filter((arg) => arg.closure ?? arg.resolves);
  return callbacks.map((callback) => evaluator.invoke(callback, [result, result, result]));
}

/** What a bundler's own helper returns, when it loads a built-in module or wraps one. */
export function moduleBehind([first, second]: Thing[]): Thing | undefined {
  if (first?.ref && BUILT_IN.test(first.ref)) return first;
  return first &&
    !second &&
    first.text.length < 24 &&
    /^node:|^child_process$/.test(first.text) &&
    BUILT_IN.test(first.text)
    ? moduleNamed(first.text)
    : undefined;
}

function callUnknown(call: LibraryCall): Thing {
  const { ref, receiver, args, method } = call;
  const given =
    KEEPS_ALL.test(ref) || /^(?:concat|encode|replace)$/.test(method)
      ? mix(args)
      : without(mix(args), 'environment');
  const returned = callBack(call, receiver.sources.length > 0 || receiver.outlet ? receiver : given);
  // A client that is made with a secret uses it for its own service; its answers do not contain it.
  const passedOn = KEEPS_ALL.test(ref) || receiver.sources.length > 0 ? given : without(given, 'secret');
  const sources = sourcesOf([receiver, passedOn, ...returned]);
  if (method === 'on' || method === 'once') return receiver;
  if (sources.length === 0 && !ref) return UNKNOWN;
  return { text: HOLE, sources, ref: ref ? `${ref}()` : undefined };
}
