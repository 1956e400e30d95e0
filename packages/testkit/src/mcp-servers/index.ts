import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tool } from '@census/core/drift';
import { CLI_BIN } from '../programs/index.ts';

// Found from the CLI's path, since benchmarks run this file from inside their own bundle.
const TESTKIT = join(CLI_BIN, '../../../../packages/testkit');

export interface ServerSpec {
  tools: Tool[];
  instructions?: string;
  pageSize?: number;
  /** Over HTTP: the only `Authorization` that is accepted. */
  authorization?: string;
  /** Plain server: exits at once with this code. */
  exitCode?: number;
  /** Plain server: starts a child, and ends only when killed. */
  stubborn?: boolean;
  /** That child leaves the server's process group. */
  detached?: boolean;
  /** Plain server: does not record calls. */
  quiet?: boolean;
}

export interface ServerEvent {
  started?: number;
  cwd?: string;
  env?: Record<string, string>;
  child?: number;
  signal?: string;
  called?: string;
  capabilities?: object;
  headers?: Record<string, string>;
}

export interface FixtureServer {
  /** Its entry in a config. */
  entry: { command: string; args: string[] };
  /** Changes what it serves, also while it runs. */
  update(spec: ServerSpec): void;
  /** What it has recorded of one kind, over all its runs. */
  seen<Kind extends keyof ServerEvent>(kind: Kind): NonNullable<ServerEvent[Kind]>[];
}

export function tool(name: string, fields: Partial<Tool> = {}): Tool {
  return { name, description: `Does ${name}.`, inputSchema: { type: 'object' }, ...fields };
}

/** `plain` starts quickly; `official` is built on the official library and speaks both protocol styles. */
export function fixtureServer(
  specPath: string,
  spec: ServerSpec,
  kind: 'plain' | 'official' = 'plain',
): FixtureServer {
  const log = `${specPath}.log`;
  const update = (next: ServerSpec) => writeFileSync(specPath, JSON.stringify(next));
  update(spec);
  return {
    entry: {
      command: process.execPath,
      args: [join(TESTKIT, `src/mcp-servers/${kind}-server.mjs`), specPath],
    },
    update,
    seen: (eventKind) =>
      (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).flatMap(
        (line) => JSON.parse(line)[eventKind] ?? [],
      ),
  };
}

/** The official server on a loopback port. Hold it with `using`. */
export async function startHttpServer(
  specPath: string,
  spec: ServerSpec,
): Promise<FixtureServer & Disposable & { url: string }> {
  const server = fixtureServer(specPath, spec, 'official');
  const child = spawn(server.entry.command, [...server.entry.args, '--http'], {
    env: {},
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [port] = await once(child.stdout, 'data');
  return {
    ...server,
    url: `http://127.0.0.1:${Number(port)}/mcp`,
    [Symbol.dispose]: () => void child.kill(),
  };
}

/** The folders of two published versions of @modelcontextprotocol/server-filesystem. */
export const FILESYSTEM_SERVERS = {
  old: join(TESTKIT, 'node_modules/server-filesystem-old'),
  new: join(TESTKIT, 'node_modules/server-filesystem-new'),
};

/** A process that has ended but was not yet collected counts as gone. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
