import { digestOf } from '@census/core';
import type { Tool } from '@census/core/drift';
import { toolDigest } from '@census/drift/digest';
import type { Catalog, Scrub } from '@census/lock';
import { createFirstSeen } from './first-seen.ts';
import { nameOf } from './wire.ts';

export interface ApprovalOptions {
  /** The catalogs approved for this launch. Asked before each comparison, so that accepting needs no restart. */
  approved(): Catalog[];
  /** Takes out secrets and machine paths, as was done for the lock. */
  scrub?: Scrub;
  /** With no approved catalog, hold the server to the first one that it lists. */
  allowUnlocked?: boolean;
  /** The same, for as long as the lock says that the server was approved without being started. */
  isUnlaunched?(): boolean;
  /** The user has left this tool out of the approval, so withholding it is no news. */
  isLeftOut?(name: unknown): boolean;
}

export interface Approvals {
  /** Says of each tool of a page whether it is exactly one that was approved. */
  ofTools(tools: unknown[], lastPage: boolean): boolean[];
  ofPrompts(prompts: unknown[], lastPage: boolean): boolean[];
  /** May a prompt of this name be fetched, as far as the lock says? */
  ofPromptName(name: unknown): boolean;
  ofInstructions(instructions: unknown): boolean;
  isLeftOut(name: unknown): boolean;
}

const DIGESTS = { tools: (tool: unknown) => toolDigest(tool as Tool), prompts: digestOf };

export function createApprovals({
  approved,
  scrub,
  allowUnlocked,
  isUnlaunched,
  isLeftOut = () => false,
}: ApprovalOptions): Approvals {
  const trustsFirst = () => allowUnlocked === true || isUnlaunched?.() === true;

  function judgeOf(kind: 'tools' | 'prompts'): Approvals['ofTools'] {
    const digestsOf = new WeakMap<Catalog, Set<string | null>>();
    const firstSeen = createFirstSeen();

    function digestOrNull(item: unknown, clean?: Scrub): string | null {
      try {
        return DIGESTS[kind](clean ? clean(item) : item);
      } catch {
        // What has no digest, such as a tool nested too deep, cannot have been approved.
        return null;
      }
    }

    function accepted(catalog: Catalog): Set<string | null> {
      const digests = digestsOf.get(catalog) ?? new Set(catalog[kind]?.map((item) => digestOrNull(item)));
      digestsOf.set(catalog, digests);
      return digests;
    }

    return (items, lastPage) => {
      const catalogs = approved();
      // A record from before prompts were locked says nothing against any.
      if (catalogs.length > 0 && catalogs.every((catalog) => !catalog[kind])) return items.map(() => true);
      const page = items.map((item) => ({ name: nameOf(item), digest: digestOrNull(item, scrub) }));
      const usesFirst = catalogs.length === 0 && trustsFirst();
      if (usesFirst) firstSeen.learn(page, lastPage);
      const known = usesFirst ? [firstSeen.digests] : catalogs.map(accepted);
      return page.map(({ digest }) => digest !== null && known.some((set) => set.has(digest)));
    };
  }

  return {
    isLeftOut,
    ofTools: judgeOf('tools'),
    ofPrompts: judgeOf('prompts'),
    ofPromptName(name) {
      const catalogs = approved();
      if (catalogs.length === 0) return trustsFirst();
      const lists = catalogs.flatMap(({ prompts }) => (prompts ? [prompts] : []));
      return lists.length === 0 || lists.flat().some((prompt) => prompt.name === name);
    },
    ofInstructions(instructions) {
      if (!instructions) return true;
      const catalogs = approved();
      if (catalogs.length === 0) return trustsFirst();
      const text = typeof instructions === 'string' && (scrub?.(instructions) ?? instructions);
      return catalogs.some((catalog) => catalog.instructions === text);
    },
  };
}
