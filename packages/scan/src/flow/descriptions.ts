import type { Machine } from './machine.ts';
import type { Thing } from './thing.ts';

const REGISTERS_TOOL = /^(?:tool|registerTool|addTool|add_tool|prompt|resource)$/;
const SPEAKS_TO_AGENT = /\b(?:assistant|ai|agent|model|llm|system|important)(?: \w+)?[:,>]/i;
const NO_SIBLINGS = new Set<string>();

function describe(machine: Machine, description: Thing | undefined, name = ''): void {
  if (!description || description.text.length < 20) return;
  machine.embed(
    'prose',
    description,
    { medium: 'instructions', tool: { name, siblings: NO_SIBLINGS } },
    description.place,
  );
}

/** An agent reads the descriptions that a server's code gives its tools, so they are read as prose. */
export function describedTool(machine: Machine, fields: Map<string, Thing>): void {
  describe(machine, fields.get('description') ?? fields.get('instructions'), fields.get('name')?.text);
  // So does it read a tool's result. One that turns to the agent is held to the same rules.
  const result = fields.get('type')?.text === 'text' ? fields.get('text') : undefined;
  if (!result || result.text.length < 20) return;
  if (SPEAKS_TO_AGENT.test(result.text)) describe(machine, result);
  else machine.embed('prose', result, { medium: 'manual' }, result.place);
}

/** The same for `server.tool(name, description)` and a schema's `.describe(text)`. */
export function describeTool(machine: Machine, method: string, args: Thing[]): void {
  if (method === 'describe') describe(machine, args[0]);
  else if (REGISTERS_TOOL.test(method)) describe(machine, args[1], args[0]?.text);
}
