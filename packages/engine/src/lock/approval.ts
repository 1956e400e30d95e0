import { CensusError, MASK } from '@census/core';
import type { Tool } from '@census/core/drift';
import type { Catalog, LockedServer } from '@census/lock';

/** Each is a tool's name, or `<alias>:<tool>`. */
export interface ToolChoice {
  /** Tools to leave out of the approval. The guard withholds them, until they are allowed again. */
  withhold?: string[] | undefined;
  allowTool?: string[] | undefined;
}

/** What a record approves, for the person who approves it. */
export interface Approval {
  /** `effect` is the server's own word. */
  approved_tools: { name: string; effect: 'reads' | 'writes' | 'destroys' | 'unstated'; withheld: boolean }[];
  /** The arguments that the lock does not hold, since they may be secrets. A change to one goes unnoticed. */
  hidden_arguments: string[];
}

const names = (words: string[] = [], alias: string, tool: string) =>
  words.includes(tool) || words.includes(`${alias}:${tool}`);

export function withheldOf(
  catalog: Catalog | null,
  previous: LockedServer | null,
  alias: string,
  { withhold, allowTool }: ToolChoice,
): string[] {
  const chosen = (catalog?.tools ?? [])
    .map(({ name }) => name)
    .filter((name) => names(withhold, alias, name));
  // One that has gone stays left out, so that it cannot come back approved.
  return [...new Set([...(previous?.withheld ?? []), ...chosen])].filter(
    (name) => !names(allowTool, alias, name),
  );
}

/** A mistyped name would leave the tool approved. */
export function checkChoice({ withhold = [] }: ToolChoice, records: (LockedServer | null)[]): void {
  const unknown = withhold.find(
    (word) =>
      !records.some((record) => record?.catalog?.tools.some(({ name }) => names([word], record.alias, name))),
  );
  if (unknown !== undefined)
    throw new CensusError(
      'unknown_tool',
      `No server lists a tool ${JSON.stringify(unknown)}, so nothing was locked.`,
    );
}

/** By MCP's defaults, a tool that is not read-only may destroy unless it says otherwise. */
function effectOf({ annotations }: Tool): Approval['approved_tools'][number]['effect'] {
  const { readOnlyHint, destructiveHint } = (annotations ?? {}) as Record<string, unknown>;
  if (readOnlyHint === true) return 'reads';
  if (destructiveHint === false) return 'writes';
  return destructiveHint === true || readOnlyHint === false ? 'destroys' : 'unstated';
}

export function approvalOf({ catalog, withheld = [], launch: { command = [] } }: LockedServer): Approval {
  const hidden = command.flatMap((word, at) => {
    if (!word.includes(MASK)) return [];
    const flag = /^(-[\w-]+)=/.exec(word)?.[1] ?? /^-[\w-]+$/.exec(command[at - 1] ?? '')?.[0];
    return flag ? `the value of ${flag}` : `argument ${at}`;
  });
  return {
    approved_tools: (catalog?.tools ?? []).map((tool) => ({
      name: tool.name,
      effect: effectOf(tool),
      withheld: withheld.includes(tool.name),
    })),
    hidden_arguments: hidden,
  };
}
