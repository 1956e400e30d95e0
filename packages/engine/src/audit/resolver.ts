import { AUDIT_SPEC, type ResolvedEntry, type ResolveReport, type ServerEntry } from '@census/core';
import { configDigest, identifyLaunch } from '@census/resolve';
import { describeResolution } from './describe.ts';
import { resolveItem } from './items.ts';
import type { AuditContext } from './judge-items.ts';
import { createMemo, withAliases } from './memo.ts';
import type { ResolveRequest } from './request.ts';
import { CensusView } from './view.ts';

/** Says which row each entry is. */
export function createResolver(context: AuditContext): (request: ResolveRequest) => Promise<ResolveReport> {
  const { store, now, publicUrl } = context;
  const recall = createMemo<ResolvedEntry>({
    revision: () => store.revision(),
    now,
    lifetimeMs: Number.POSITIVE_INFINITY,
  });

  async function resolveAll(entries: ServerEntry[]): Promise<ResolvedEntry[]> {
    const resolutions = await new CensusView(store).resolve(
      entries.map((entry) => ({ entry, launch: identifyLaunch(entry) })),
      resolveItem,
    );
    return resolutions.map((resolution, index) =>
      describeResolution(entries[index] as ServerEntry, resolution, publicUrl),
    );
  }

  return async (request) => {
    const entries = withAliases(await recall(request.entries, resolveAll), request.entries);
    const resolved = entries.filter((entry) => entry.server_name !== null).length;
    return {
      ok: true,
      spec: AUDIT_SPEC,
      as_of: new Date(now()).toISOString(),
      config_digest: configDigest(entries),
      summary: { entries: entries.length, resolved, unresolved: entries.length - resolved },
      entries,
    };
  };
}
