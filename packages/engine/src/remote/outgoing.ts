import type { Launch, Note, ServerEntry } from '@census/core';
import { isPrivate, selectVersion } from '@census/policy';
import { createMemoryLookup, identifyingEntry, identifyLaunch, resolveEntry } from '@census/resolve';
import type { AuditRequest, LocalKnowledge } from '../audit/index.ts';

/** An entry as a server may hear of it, and what that server cannot see. */
export interface Outgoing {
  entry: ServerEntry;
  launch: Launch;
  sent: ServerEntry;
  notes: Note[];
}

/** Null if the entry names anything private, and so must stay on this machine. */
export function toOutgoing(entry: ServerEntry, request: AuditRequest): Outgoing | null {
  const launch = identifyLaunch(entry);
  const local = request.local?.(entry, launch) ?? { notes: [] };
  if (local.privatePackage || namesSomethingPrivate(entry, launch, local, request)) return null;

  const runs = launch.bridge ?? launch;
  const sent = identifyingEntry(entry);
  const notes = [...local.notes, ...notesOfVariables(entry)];
  if (local.ownRegistry)
    sent.args = sent.args.map((arg) => arg.replace(/(^| )'?--registry=\S+/g, '')).filter(Boolean);

  const installed = local.installedVersion;
  if (
    installed !== undefined &&
    runs.pin !== 'exact' &&
    selectVersion(runs, undefined, installed) === installed
  ) {
    sent.args = pinned(sent.args, runs, installed);
    const message = `The entry for ${runs.target} names no exact version; the installed ${installed} was audited.`;
    notes.push({ code: 'unpinned_version', message });
  }
  return { entry, launch, sent, notes };
}

function namesSomethingPrivate(
  entry: ServerEntry,
  launch: Launch,
  local: LocalKnowledge,
  request: AuditRequest,
): boolean {
  const runs = launch.bridge ?? launch;
  const mentioned = (kind: Launch['kind'], target: string) => mention(runs, kind, target);
  const others = runs.modifiers.flatMap(({ kind, detail }) => {
    if (kind === 'registry') return local.ownRegistry ? [] : mentioned('remote', detail);
    return kind === 'extra_package' || kind === 'package_alias' ? mentioned(runs.kind, detail) : [];
  });
  others.push(...(runs.extras ?? []));
  if (runs.otherServer)
    others.push(mentioned(runs.otherServer.includes('://') ? 'remote' : 'npm', runs.otherServer));
  // A repository on an internal host is as private as a server there.
  if (runs.kind === 'git' && runs.target) others.push(mentioned('remote', runs.target));
  return (
    [launch, runs, ...others].some((one) => isPrivate(request.policy, one)) ||
    others.some((one) => request.local?.(entry, one).privatePackage)
  );
}

function mention(launch: Launch, kind: Launch['kind'], text: string): Launch {
  const target = kind === 'remote' ? text : text.replace(/(?<=.)[@=].*/, '');
  return { ...launch, kind, target, version: null, modifiers: [] };
}

/** What the names of the entry's variables show. A server ignores `env`. */
function notesOfVariables(entry: ServerEntry): Note[] {
  if (entry.envNames.length === 0) return [];
  const plain = new Set(launchNotes({ ...entry, envNames: [] }).map(({ message }) => message));
  return launchNotes(entry).filter(({ message }) => !plain.has(message));
}

function launchNotes(entry: ServerEntry): Note[] {
  const { notes, bridge } = resolveEntry(entry, createMemoryLookup([]));
  return [...notes, ...(bridge?.notes ?? [])];
}

/** Advisories apply to the version that would run. The package may stand alone, or last in a shell line. */
function pinned(args: string[], { target, version }: Launch, installed: string): string[] {
  const spec = version === null ? `${target}` : `${target}@${version}`;
  const index = args.findIndex((arg) => arg.includes(spec));
  const arg = args[index];
  if (arg === undefined) return args;
  const at = arg.lastIndexOf(spec);
  return args.with(index, `${arg.slice(0, at)}${target}@${installed}${arg.slice(at + spec.length)}`);
}
