import { isToken, type Resolution, type Row, type ServerEntry, type Stamp, WORST_FIRST } from '@census/core';
import { selectVersion } from '@census/policy';
import { createMemoryLookup, queryKeys, resolveEntry } from '@census/resolve';
import { lookupUrl, validity } from './describe.ts';
import { type Item, toItem } from './items.ts';
import { type AuditContext, gapsOf, judgeItems } from './judge-items.ts';
import type { StampRequest } from './request.ts';
import { CensusView } from './view.ts';

const RUNNERS: Record<string, string[]> = { npm: ['npx'], pypi: ['uvx'], oci: ['docker', 'run'] };
// A row may list hundreds of URLs, and each would be probed.
const MOST_LAUNCHES = 20;

function entryOf(alias: string, fields: Partial<ServerEntry> = {}): ServerEntry {
  return { alias, args: [], disabled: false, envNames: [], headerNames: [], ...fields };
}

function packageEntries(packages: Row['packages']): ServerEntry[] {
  return packages.flatMap(({ kind, name }) => {
    const [command, ...args] = Object.hasOwn(RUNNERS, kind) ? (RUNNERS[kind] ?? []) : [];
    return command ? entryOf(`${kind}:${name}`, { command, args: [...args, name] }) : [];
  });
}

/** Each way in which the row says that its server can be launched. */
function launchesOf(row: Row): ServerEntry[] {
  const remotes = row.remotes
    .filter(({ url }) => !url.includes('{'))
    .map(({ url }) => entryOf('remote', { url }));
  const entries = [...packageEntries(row.packages), ...remotes].slice(0, MOST_LAUNCHES);
  return entries.length > 0 ? entries : [entryOf(row.name)];
}

/** A name has no launch that could be unpinned, so it is judged at the version that is current. */
function atCurrentVersion(resolution: Resolution, item: Item, view: CensusView): Resolution {
  const metadata = item.package ? view.find(item.package.subject, 'package') : undefined;
  const version = selectVersion(item.launch, metadata?.value);
  if (version === null && item.launch.kind !== 'oci') return resolution;
  return {
    ...resolution,
    launch: { ...resolution.launch, version: version ?? item.launch.version, pin: 'exact' },
  };
}

/** The decision for one exact name: the worst of all its listed launches. Null if the name is nobody's. */
export async function stamp(request: StampRequest, context: AuditContext): Promise<Stamp | null> {
  const { name, policy } = request;
  const named = new CensusView(context.store);
  const keys = queryKeys(name);
  await named.load(keys, []);
  const known = named.lookup();
  const row = keys.flatMap((key) => known.find(key)).find((found) => found.name === name);
  const [, kind, packageName] = /^(npm|pypi):(\S+)$/.exec(name) ?? [];
  const launches = row
    ? launchesOf(row)
    : kind && packageName && !isToken(packageName)
      ? packageEntries([{ kind, name: packageName }])
      : [];
  if (launches.length === 0) return null;

  const own = row && createMemoryLookup([row]);
  const judged = await judgeItems(
    launches.map((entry) => toItem(entry, request, context.sources)),
    {
      ...request,
      mayFetch: context.mayFetchForStamp,
      resolve: (item, view) => atCurrentVersion(resolveEntry(item.entry, own ?? view.lookup()), item, view),
    },
    context,
  );
  const entries = judged.map(({ entry }) => entry);
  const reasons = new Map(
    entries
      .flatMap((entry) => entry.reasons)
      // Even where no version is known, a name is no launch that could be pinned.
      .filter(({ code }) => code !== 'unpinned_version')
      .map((reason) => [reason.message, reason]),
  );
  return {
    server_name: name,
    decision:
      WORST_FIRST.find((decision) => entries.some((entry) => entry.decision === decision)) ?? 'UNKNOWN',
    reasons: [...reasons.values()],
    policy: { id: policy.id, digest: policy.digest },
    as_of: new Date(context.now()).toISOString(),
    ...validity(Math.min(...entries.map((entry) => entry.valid_until_epoch * 1000))),
    tools_digest: entries.find((entry) => entry.tools_digest !== null)?.tools_digest ?? null,
    lookup_url: lookupUrl(context.publicUrl, name),
    launches: entries,
    source_gaps: gapsOf(judged),
  };
}
