import { isObject, type JsonObject } from '../json.ts';
import { draftOf } from '../schema/dialect.ts';
import { type Located, References } from '../schema/references.ts';
import { eachSubschema } from '../subschemas.ts';

/** The schemas that describe one value together, and what lies inside that value. */
export interface Level {
  schemas: { schema: JsonObject; path: string }[];
  /** By a step that is the same in every draft, such as `/properties/tags` or `/prefixItems/0`. */
  parts: Map<string, Located[]>;
}

const DEFINITIONS = new Set(['$defs', 'definitions']);

/** Before 2020-12 a tuple is a list under `items`, and what follows it is `additionalItems`. */
function stepOf(written: string, { items }: JsonObject): string {
  const step = written.replace(/^\/dependencies\//, '/dependentSchemas/');
  if (!Array.isArray(items)) return step;
  return step === '/additionalItems' ? '/items' : step.replace(/^\/items\//, '/prefixItems/');
}

/** Reads a schema by the values that it describes, wherever in the document each description is written. */
export class Outline {
  readonly root: Located;
  #references: References | undefined;

  constructor(document: unknown) {
    this.root = { schema: document, path: '' };
  }

  levelOf(starts: Located[]): Level {
    const level: Level = { schemas: [], parts: new Map() };
    // The map grows while it is walked.
    const members = new Map(starts.map(({ schema, path }) => [path, schema]));
    for (const [path, schema] of members) {
      if (!isObject(schema)) continue;
      level.schemas.push({ schema, path });
      const target = typeof schema.$ref === 'string' && this.#target(schema.$ref, path);
      if (target) members.set(target.path, target.schema);
      eachSubschema(schema, '', (inner, written, keyword) => {
        if (keyword === 'allOf') members.set(path + written, inner);
        if (keyword === 'allOf' || DEFINITIONS.has(keyword)) return;
        const step = stepOf(written, schema);
        const alike = level.parts.get(step) ?? [];
        alike.push({ schema: inner, path: path + written });
        level.parts.set(step, alike);
      });
    }
    return level;
  }

  #target(reference: string, path: string): Located | undefined {
    this.#references ??= new References(this.root.schema, draftOf(this.root.schema, undefined));
    return this.#references.find(this.#references.absolute(reference, path));
  }
}
