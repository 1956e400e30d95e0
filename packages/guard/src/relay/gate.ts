import { printable, someOf } from '@census/core';
import type { Payload } from '../hook/protocol.ts';
import type { Approvals } from './approvals.ts';
import type { OwnRequests } from './own-requests.ts';
import { nameOf } from './wire.ts';

/** A server that changes its list during each of so many readings has no list to verify. */
const MOST_READINGS = 3;
const MOST_NAMES_SHOWN = 10;

/** Knows which tools and prompts may be shown and used. */
export interface Gate {
  isVerified(name: unknown): boolean;
  mayGetPrompt(name: unknown): boolean;
  /** The result itself if all of it is approved, else a copy without the rest. */
  screen(result: Payload): Payload;
  /** The server said that its list changed. */
  forget(): void;
  /** Reads the whole list anew. False if the server gave none. */
  verify(envelope: Payload | null): Promise<boolean>;
}

// Go's JSON decoder takes `Tools` for `tools`.
const isLookalikeKey = (key: string) => /^(tools|prompts|instructions)$/iu.test(key) && !/^[a-z]+$/.test(key);

export function createGate(approvals: Approvals, own: OwnRequests, log: (line: string) => void): Gate {
  let verified = new Map<unknown, boolean>();
  const withheldPrompts = new Set<unknown>();
  let changes = 0;
  const said = new Set<string>();

  function sayWithheld(what: string): void {
    if (!said.has(what))
      log(`withholding ${what}. Review with \`census check\`; accept with \`census lock\`.`);
    said.add(what);
  }

  function without(items: unknown[], withheld: Set<unknown>, kind: string): unknown[] {
    const news = [...withheld].filter((name) => kind !== 'tools' || !approvals.isLeftOut(name));
    if (news.length > 0) {
      const names = news.map((name) => String(JSON.stringify(name)).slice(0, 66));
      sayWithheld(`new or changed ${kind}: ${printable(someOf(names, MOST_NAMES_SHOWN))}`);
    }
    return items.filter((item) => !withheld.has(nameOf(item)));
  }

  function approvedPrompts(prompts: unknown[], lastPage: boolean): unknown[] {
    const approved = approvals.ofPrompts(prompts, lastPage);
    const withheld = new Set(prompts.filter((_, index) => !approved[index]).map(nameOf));
    for (const name of prompts.map(nameOf)) withheldPrompts[withheld.has(name) ? 'add' : 'delete'](name);
    return without(prompts, withheld, 'prompts');
  }

  function approvedOf(tools: unknown[], lastPage: boolean): unknown[] {
    const approved = approvals.ofTools(tools, lastPage);
    const withheld = new Set(tools.filter((_, index) => !approved[index]).map(nameOf));
    // Of two tools with one name, the unapproved one may be what runs.
    for (const name of tools.map(nameOf))
      verified.set(name, !withheld.has(name) && verified.get(name) !== false);
    return without(tools, withheld, 'tools');
  }

  return {
    isVerified: (name) => verified.get(name) === true,
    mayGetPrompt: (name) => !withheldPrompts.has(name) && approvals.ofPromptName(name),
    screen(result) {
      const changed: Payload = {};
      if (Array.isArray(result.tools)) {
        const kept = approvedOf(result.tools, typeof result.nextCursor !== 'string');
        if (kept.length < result.tools.length) changed.tools = kept;
      }
      if (Array.isArray(result.prompts)) {
        const kept = approvedPrompts(result.prompts, typeof result.nextCursor !== 'string');
        if (kept.length < result.prompts.length) changed.prompts = kept;
      }
      if (!approvals.ofInstructions(result.instructions)) {
        sayWithheld("the server's instructions, which are not the approved ones");
        changed.instructions = undefined;
      }
      for (const key of Object.keys(result)) if (isLookalikeKey(key)) changed[key] = undefined;
      return Object.keys(changed).length > 0 ? { ...result, ...changed } : result;
    },
    forget() {
      verified = new Map();
      changes++;
    },
    async verify(envelope) {
      for (let reading = 0; reading < MOST_READINGS; reading++) {
        const before = changes;
        const tools = await own.listTools(envelope);
        if (!tools) return false;
        if (changes !== before) continue;
        verified = new Map();
        approvedOf(tools, true);
        return true;
      }
      return false;
    },
  };
}
