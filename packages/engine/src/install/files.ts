import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { posix } from 'node:path';

/** By path, with forward slashes: a stamp that any write changes, and a digest of the contents. */
export type FileRecords = Record<string, [stamp: string, digest: string]>;

export interface Comparison {
  /** Files of the install that were edited or replaced, and added ones that could be loaded. */
  tampered: string[];
  missing: string[];
  /** What the server wrote for itself. */
  data: string[];
  /** Set if some stamps are out of date, as after a backup was restored. */
  restamped?: FileRecords;
}

/** Census's own notes, at the top of an install. */
export const NOTES = '.census';

const CODE =
  /\.(?:[cm]?[jt]sx?|node|wasm|py[cdoiw]?|pth|so(?:\.\d+)*|dylib|dll|exe|cmd|bat|ps1|sh|egg-link)$|(?:^|\/)(?:package\.json|pyvenv\.cfg)$|\.dist-info\//i;
/** Folders in which a bare name is looked up, so that any new file in one may stand in for a package or a command. */
const SEARCHED =
  /^[^/]+$|(?:^|\/)(?:node_modules(?:\/@[^/]+|\/\.bin)?|site-packages)\/[^/]+$|^(?:bin|Scripts)\//;
/** A server may ship an empty one of these, and then fill it. */
const STORES = /\.(?:db|sqlite3?|jsonl|ndjson|log|csv)$/i;

/** The change time cannot be set back, unlike the modification time. */
const stampOf = ({ size, ctimeMs, ino }: Stats): string => `${size} ${ctimeMs} ${ino}`;

function digestOf(path: string, stats: Stats): string {
  if (stats.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  // A pipe would never end.
  return stats.isFile() ? createHash('sha256').update(readFileSync(path)).digest('base64') : 'no file';
}

/** Every file and link below a folder. Links are not followed. */
export function filesIn(folder: string, below = '', found: string[] = []): string[] {
  for (const entry of readdirSync(`${folder}/${below}`, { withFileTypes: true })) {
    const path = below + entry.name;
    if (!entry.isDirectory()) found.push(path);
    else if (path !== NOTES) filesIn(folder, `${path}/`, found);
  }
  return found;
}

export function recordFiles(folder: string): FileRecords {
  return Object.fromEntries(
    filesIn(folder).map((path) => {
      const stats = lstatSync(`${folder}/${path}`);
      return [path, [stampOf(stats), digestOf(`${folder}/${path}`, stats)]];
    }),
  );
}

/** Whether Node or Python might load an added file. Node runs a file of any name that `require` finds first. */
function couldBeLoaded(path: string, records: FileRecords): boolean {
  if (CODE.test(path) || SEARCHED.test(path)) return true;
  const has = (other: string) => Object.hasOwn(records, other);
  const owner = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
  if (owner && !has(`${owner}/package.json`)) return true;
  const stem = posix.extname(path) === '.json' ? path.slice(0, -'.json'.length) : path;
  return ['.js', '.json', '.node', '/index.js', '/index.json', '/package.json'].some((ending) =>
    has(stem + ending),
  );
}

/** Whether a file that was added or changed is the server's data. */
export const isData = (path: string, records: FileRecords): boolean =>
  Object.hasOwn(records, path) ? STORES.test(path) : !couldBeLoaded(path, records);

/** Compares an install with its records. Unless `fully`, only a file whose stamp has changed is read. */
export function compareInstall(folder: string, records: FileRecords, fully: boolean): Comparison {
  const found: Comparison = { tampered: [], missing: [], data: [] };
  const present = new Set(filesIn(folder));
  for (const path of present) {
    const stats = lstatSync(`${folder}/${path}`, { throwIfNoEntry: false });
    const [stamp, digest] = (Object.hasOwn(records, path) && records[path]) || [];
    if (!stats || (!fully && stamp === stampOf(stats))) continue;
    if (digest !== undefined && digest === digestOf(`${folder}/${path}`, stats)) {
      if (stamp === stampOf(stats)) continue;
      found.restamped ??= { ...records };
      found.restamped[path] = [stampOf(stats), digest];
      continue;
    }
    found[!stats.isSymbolicLink() && isData(path, records) ? 'data' : 'tampered'].push(path);
  }
  found.missing = Object.keys(records).filter((path) => !present.has(path));
  return found;
}
