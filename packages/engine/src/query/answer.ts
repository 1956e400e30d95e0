import { type LookupResult, packageSubject, type ServerRecord, type Stamp } from '@census/core';
import { queryKeys, typedReference } from '@census/resolve';

export interface LookupAnswer extends LookupResult {
  /** The decision, if the text stands for one server or package. A version that was typed is the one judged. */
  stamp: Stamp | null;
}

export interface Answering {
  lookup(text: string): Promise<LookupResult>;
  stamp(name: string): Promise<Stamp | null>;
}

const VERSION = /(?<=[^:])(?:@|[=<>~!]=?)\S+$/;
const isPackage = (key: string) => /^(?:npm|pypi):/.test(key);

const packagesOf = ({ packages }: ServerRecord): string[] =>
  packages.flatMap(({ kind, name }) =>
    kind === 'npm' || kind === 'pypi' ? packageSubject({ kind, name }) : [],
  );

/** `npm:<name>` or `pypi:<name>`, where the text or what was found leaves no doubt about the registry. */
function namedPackage(text: string, { servers, facts }: LookupResult): string | undefined {
  const subjects = queryKeys(text).filter(isPackage);
  if (subjects.length === 1) return subjects[0];
  const known = [...facts.map((fact) => fact.subject), ...servers.flatMap(packagesOf)];
  const fitting = subjects.filter((subject) => known.includes(subject));
  if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  const kind = /^[\w.-]+@\d/.test(text) ? 'npm' : /^[\w.-]+==\d/.test(text) ? 'pypi' : undefined;
  return subjects.find((subject) => subject.startsWith(`${kind}:`));
}

/** A version after a server's name is that of its package. Of several, it is the one that was checked at it. */
function atVersion(server: ServerRecord, version: string): string {
  const checked = server.facts.find(({ kind, key }) => kind === 'advisory_check' && `@${key}` === version);
  const subject = checked?.subject ?? packagesOf(server)[0];
  return subject ? subject + version : server.name;
}

/** What to decide on: the version that was typed, else the one server that fits, else the package. */
async function nameToDecide(text: string, found: LookupResult, { lookup }: Answering) {
  const version = text.includes('://') ? undefined : VERSION.exec(text)?.[0];
  const subject = namedPackage(text, found);
  if (subject && version) return subject + version;
  const name = version && text.slice(0, -version.length);
  const server = name && (await lookup(name)).servers.find((one) => one.name === name);
  if (server) return atVersion(server, version);
  const only = found.servers.length === 1 && !found.by_host ? found.servers[0] : undefined;
  // A server's name stands for all that it lists, which may be more than the package that was asked about.
  const listsMore = only && only.packages.length + only.urls.length > 1 && only.name !== text;
  return subject && listsMore ? subject : (only?.name ?? subject);
}

/** What is known of a name, URL or package, with its decision. The command and the page both answer so. */
export async function answerLookup(text: string, answering: Answering): Promise<LookupAnswer> {
  const first = await answering.lookup(text);
  const name = await nameToDecide(typedReference(text) ?? text.trim(), first, answering);
  const stamp = name ? await answering.stamp(name) : null;
  // Deciding may have fetched facts, and even a first row.
  const result = name && stamp ? { ...(await answering.lookup(name)), query: first.query } : first;
  return { ...result, stamp };
}
