import type { SkippedFile } from '@census/core/scan';
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Entry } from './archive/entry.ts';
import { unread } from './result.ts';

/** A file or submodule of a commit, with the id that git gives it. */
export interface CommitFile {
  path: string;
  id: string;
  isSubmodule: boolean;
}

const ADVICE = 'Clone the repository, and scan that folder.';

function blobId(bytes: Uint8Array): string {
  return bytesToHex(
    sha1
      .create()
      .update(utf8ToBytes(`blob ${bytes.length}\0`))
      .update(bytes)
      .digest(),
  );
}

/** `eol=crlf` changes line ends in an archive, as it does in a clone. */
function isBlob(bytes: Uint8Array, id: string): boolean {
  return (
    blobId(bytes) === id || blobId(bytes.filter((byte, at) => byte !== 13 || bytes[at + 1] !== 10)) === id
  );
}

/** What a clone has and `git archive` does not: submodules, and what `.gitattributes` leaves out or rewrites. */
export function gapsInArchive(entries: readonly Entry[], commit: readonly CommitFile[]): SkippedFile[] {
  const archived = new Map(entries.map((entry) => [entry.path, entry]));
  return commit.flatMap(({ path, id, isSubmodule }) => {
    const entry = archived.get(path);
    if (isSubmodule) return unread(path, `A submodule, which GitHub's archive leaves out. ${ADVICE}`);
    if (!entry) return unread(path, `The commit holds it, but GitHub's archive leaves it out. ${ADVICE}`);
    const differs = entry.type === 'file' && entry.bytes && !isBlob(entry.bytes, id);
    return differs ? unread(path, `GitHub's archive holds other text than the commit. ${ADVICE}`) : [];
  });
}
