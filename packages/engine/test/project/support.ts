import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createSandbox } from '@census/testkit/programs';
import { publishNpm, publishWheel, startUpstreams } from '@census/testkit/upstreams';
import { openCensus } from '../../src/project/index.ts';

export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
export const npx = (...args) => ({ command: 'npx', args: ['-y', ...args] });
export const uvx = (...args) => ({ command: 'uvx', args });
export const SCRIPT = { scripts: { postinstall: 'node -e 0' } };

/** The codes that ask for a decision. */
export const asking = ({ reasons }) =>
  reasons.filter(({ result }) => result !== 'context').map(({ code }) => code);
export const reasonOf = ({ reasons }, wanted) => reasons.find(({ code }) => code === wanted);

/** A temporary machine whose npm, uv and Census all talk to the same loopback registries. */
export async function startMachine(files = {}, sharedUpstreams = undefined) {
  const up = sharedUpstreams ?? (await startUpstreams());
  const box = createSandbox({ '.git/HEAD': '', ...files }, up.env);
  const env = Object.assign(box.env, {
    npm_config_prefix: `${box.home}/global`,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    npm_config_fetch_retries: '0',
    UV_DEFAULT_INDEX: `${up.pypi.url}/simple`,
    UV_PYTHON_DOWNLOADS: 'never',
    UV_HTTP_RETRIES: '0',
    ...(process.env.PYENV_ROOT && { PYENV_ROOT: process.env.PYENV_ROOT }),
  });
  async function use(call, options = {}) {
    const census = await openCensus({ cwd: box.project, env, ...options });
    try {
      return await call(census);
    } finally {
      await census.close();
    }
  }
  const configure = (servers) => box.write({ '.mcp.json': { mcpServers: servers } });
  return {
    ...{ up, box, env, use, configure },
    npm: (spec, release) => publishNpm(up.npm, spec, release),
    wheel: (spec, release) => publishWheel(up.pypi, spec, release),
    malware: (name, version, ecosystem = 'npm') =>
      up.osv.advise({ id: `MAL-${name}`, name, versions: [version], ecosystem }),
    run: (command, args, cwd = box.project) => promisify(execFile)(command, args, { cwd, env }),
    /** The audit of one server. */
    async audit(server, { offline, policy, ...options } = {}) {
      configure({ s: server });
      const { files } = await use(
        (census) => census.audit({ project: true, listPackages: true, ...options }),
        { offline, policy },
      );
      return files[0].report.entries[0];
    },
    asked: () =>
      [up.npm, up.pypi, up.osv]
        .flatMap(({ requests }) => requests.map(({ path, body }) => `${decodeURIComponent(path)} ${body}`))
        .join('\n'),
    async [Symbol.asyncDispose]() {
      if (!sharedUpstreams) await up.close();
      box[Symbol.dispose]();
    },
  };
}

/** A seeded stream of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % bound;
  };
}
