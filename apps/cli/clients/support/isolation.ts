import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';

/** The folder of the installed clients. Throws unless this process can reach nothing but loopback. */
export function isolatedClientsFolder(): string {
  const folder = process.env.CENSUS_CLIENTS_FOLDER;
  const onlyLoopback = () =>
    Object.keys(networkInterfaces()).join() === 'lo' &&
    readFileSync('/proc/net/route', 'utf8').trim().split('\n').length === 1;
  if (folder && process.platform === 'linux' && process.env.HOME === process.env.TMPDIR && onlyLoopback())
    return folder;
  throw new Error(
    'A client runs only in a network namespace with nothing but loopback: `pnpm test:clients`.',
  );
}
