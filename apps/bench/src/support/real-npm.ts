import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { createSandbox, type Sandbox } from '@census/testkit/programs';
import { startOsv } from '@census/testkit/upstreams';

export const FILESYSTEM = '@modelcontextprotocol/server-filesystem';

const registry = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim();
const NETWORK = Object.entries(process.env).filter(([name]) =>
  /^(?:\w+_proxy|NODE_EXTRA_CA_CERTS)$/i.test(name),
);

/** Knows no advisory. It runs in this process, so whatever asks it must not be waited for synchronously. */
export const osv = await startOsv();

/** A new machine, with empty caches, that asks your own npm registry. */
export function newMachine(files: Record<string, unknown>): Sandbox {
  const sources = { npm_config_registry: registry, CENSUS_SOURCES: 'npm,osv', CENSUS_OSV_URL: osv.url };
  const box = createSandbox(files, {
    ...(Object.fromEntries(NETWORK) as Record<string, string>),
    ...sources,
    npm_config_update_notifier: 'false',
  });
  box.env.npm_config_prefix = box.home;
  return box;
}

export const npm = ({ project, env }: Sandbox, ...args: string[]) =>
  promisify(execFile)('npm', args, { cwd: project, env });

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
