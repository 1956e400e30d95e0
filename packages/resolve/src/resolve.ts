import { type Launch, maskUrl, type Note, type Resolution, type Row, type ServerEntry } from '@census/core';
import { readEntry } from './launch/identify.ts';
import type { Reading } from './launch/reading.ts';
import { isPackageKind, isRegistryName, launchKeys, nameKey, rowKeys } from './match/keys.ts';
import type { Lookup } from './match/lookup.ts';
import { type Match, matchPackage, matchUrl } from './match/match.ts';
import { launchNotes, unknownNote } from './notes.ts';

/**
 * Which row an entry is. It never picks between rows that fit equally well.
 *
 * @example
 * const { row, notes } = resolveEntry(entry, createMemoryLookup(STARTER_ROWS));
 */
export function resolveEntry(entry: ServerEntry, lookup: Lookup): Resolution {
  const reading = readEntry(entry);
  const resolution = resolveReading(reading, lookup);
  const named = isRegistryName(entry.alias) ? lookup.find(nameKey(entry.alias))[0] : undefined;
  if (!named || resolution.row?.name === named.name || resolution.candidates.includes(named.name))
    return resolution;
  const mismatch = mismatchNotes(named, reading.launch);
  if (resolution.row) return { ...resolution, notes: [...resolution.notes, ...mismatch] };
  const notes = [...mismatch, ...launchNotes(reading)];
  return { ...resolution, row: named, method: 'server_name', candidates: [], notes };
}

function resolveReading(reading: Reading, lookup: Lookup): Resolution {
  const resolution = resolveLaunch(reading, lookup);
  const { bridge } = reading.launch;
  if (bridge) resolution.bridge = resolveLaunch({ launch: bridge }, lookup);
  return resolution;
}

function resolveLaunch(reading: Reading, lookup: Lookup): Resolution {
  const { launch } = reading;
  const match = matchLaunch(launch, lookup);
  const notes = launchNotes(reading);
  const [row, ...rivals] = match?.rows ?? [];
  if (!match || !row || rivals.length > 0) {
    const candidates = (match?.rows ?? []).map(({ name }) => name).sort();
    notes.unshift(unknownNote(reading, candidates));
    return { launch, row: null, method: null, candidates, rowUrl: null, notes };
  }
  if (match.method === 'remote_host') {
    const message = `${row.name} lists ${maskUrl(match.rowUrl ?? '')} on this host, but not this URL.`;
    notes.unshift({ code: 'url_matched_by_host', message });
  }
  return {
    launch,
    row,
    method: match.method,
    candidates: [],
    rowUrl: match.rowUrl ?? null,
    notes,
  };
}

function matchLaunch({ kind, target }: Launch, lookup: Lookup): Match | undefined {
  if (target === null) return undefined;
  if (kind === 'remote') return matchUrl(target, lookup);
  return isPackageKind(kind) ? matchPackage(kind, target, lookup) : undefined;
}

/** An alias proves nothing: anyone can give any launch a trusted name. */
function mismatchNotes(named: Row, launch: Launch): Note[] {
  if (launch.kind === 'none') return [];
  const isListed = isPackageKind(launch.kind) && rowKeys(named).includes(launchKeys(launch)[0] ?? '');
  const message = `The alias names ${named.name}, which does not list this command or URL.`;
  return isListed ? [] : [{ code: 'alias_launch_mismatch', message }];
}
