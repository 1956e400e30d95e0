import type { Tool } from '@census/core/drift';
import { toolDigest } from '@census/drift/digest';
import type { Catalog, Scrub } from '@census/lock';

export interface ApprovalOptions {
  /** The catalogs approved for this launch. Asked before each comparison, so that accepting needs no restart. */
  approved(): Catalog[];
  /** Takes out secrets and machine paths, as was done for the lock. */
  scrub?: Scrub;
  /** With no approved catalog, hold the server to the first one that it lists. */
  allowUnlocked?: boolean;
}

export interface Approvals {
  /** Says of each tool of a page whether it is exactly one that was approved. */
  ofTools(tools: unknown[], lastPage: boolean): boolean[];
  ofInstructions(instructions: unknown): boolean;
}

function digestOrNull(tool: unknown, scrub?: Scrub): string | null {
  try {
    return toolDigest((scrub ? scrub(tool) : tool) as Tool);
  } catch {
    // What has no digest, such as a tool nested too deep, cannot have been approved.
    return null;
  }
}

export function createApprovals({ approved, scrub, allowUnlocked }: ApprovalOptions): Approvals {
  const digestsOf = new WeakMap<Catalog, Set<string | null>>();
  const firstSeen = new Set<string | null>();
  let learning = allowUnlocked === true;

  function accepted(catalog: Catalog): Set<string | null> {
    const digests = digestsOf.get(catalog) ?? new Set(catalog.tools.map((tool) => digestOrNull(tool)));
    digestsOf.set(catalog, digests);
    return digests;
  }

  return {
    ofTools(tools, lastPage) {
      const catalogs = approved();
      const digests = tools.map((tool) => digestOrNull(tool, scrub));
      if (catalogs.length === 0 && learning) for (const digest of digests) firstSeen.add(digest);
      if (lastPage) learning = false;
      const known = catalogs.length > 0 ? catalogs.map(accepted) : [firstSeen];
      return digests.map((digest) => digest !== null && known.some((set) => set.has(digest)));
    },
    ofInstructions(instructions) {
      if (!instructions) return true;
      const catalogs = approved();
      if (catalogs.length === 0) return allowUnlocked === true;
      const text = typeof instructions === 'string' && (scrub?.(instructions) ?? instructions);
      return catalogs.some((catalog) => catalog.instructions === text);
    },
  };
}
