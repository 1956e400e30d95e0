import { renameSync, rmSync } from 'node:fs';
import { isCensusError } from '@census/core';
import { inTurn } from '@census/core/node';
import { readLock } from '../lock/lock-file.ts';
import { type InstallFolder, installsIn } from './folder.ts';
import { listDigest } from './frozen.ts';

export interface Pruned {
  /** Each as `npm:<name>@<version>`. */
  removed: string[];
  /** Unused, and kept for the data that its server wrote there. */
  kept: { install: string; folder: string }[];
}

/** A lock that cannot be read just now, as during a merge, keeps what it had. */
function isInUse(install: InstallFolder, digest: string): boolean {
  return install.locks().some((path) => {
    try {
      return readLock(path)?.servers.some((record) => listDigest(record) === digest);
    } catch (error) {
      if (isCensusError(error)) return true;
      throw error;
    }
  });
}

/** Removes the installs that no lock on this machine holds any more. One with a server's data in it stays. */
export async function pruneInstalls(folder: string): Promise<Pruned> {
  const pruned: Pruned = { removed: [], kept: [] };
  for (const install of installsIn(folder)) {
    await inTurn(install.path, () => {
      const record = install.record();
      if (!record || isInUse(install, record.list)) return;
      const label = `${record.subject}@${record.version}`;
      const { data = [], tampered = [] } = install.compare(false) ?? {};
      if (data.length > 0) return void pruned.kept.push({ install: label, folder: install.path });
      if (tampered.length > 0) install.setAside(tampered);
      // Under a draft's name, a half-removed install is cleared away later and never started.
      const draft = `${install.path}.${process.pid}-pruned.draft`;
      renameSync(install.path, draft);
      rmSync(draft, { recursive: true, force: true });
      pruned.removed.push(label);
    });
  }
  return pruned;
}
