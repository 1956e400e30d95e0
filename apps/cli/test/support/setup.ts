import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Census, openCensus } from '@census/engine/project';
import { fixtureServer, tool } from '@census/testkit/mcp-servers';
import { CLI_BIN, createSandbox } from '@census/testkit/programs';

/** A repository on a machine that has `census` on its PATH, and no client. */
export function createProject(env: Record<string, string> = {}) {
  const box = createSandbox(
    { '.git/HEAD': '', '../bin/census': `#!/bin/sh\nexec "${process.execPath}" "${CLI_BIN}" "$@"\n` },
    env,
  );
  chmodSync(join(box.root, 'bin/census'), 0o755);
  box.env.PATH = join(box.root, 'bin');
  return {
    ...box,
    server: (name: string) => fixtureServer(join(box.root, `${name}.json`), { tools: [tool('read')] }),
    read: (path: string) => readFileSync(join(box.project, path), 'utf8'),
    /** Every file and folder of the project. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(box.project, { recursive: true, withFileTypes: true }).map((item) => {
          const path = join(item.parentPath, item.name);
          return [path, item.isFile() ? readFileSync(path, 'utf8') : null];
        }),
      ),
    async open<T>(use: (census: Census) => Promise<T>, { cwd = '.', env = {} } = {}): Promise<T> {
      const census = await openCensus({
        cwd: join(box.project, cwd),
        env: { ...box.env, ...env },
        program: CLI_BIN,
      });
      return use(census).finally(() => census.close());
    },
  };
}
