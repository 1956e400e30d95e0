import { execFile, execFileSync, spawn } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { rootCertificates } from 'node:tls';
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { type ClientName, DRIVERS, type Driver, type Launch } from './drivers.ts';
import { type Step, startModel } from './model.ts';

interface Options {
  /** Below the project. */
  cwd?: string;
  env?: Record<string, string>;
  args?: string[];
}

const SERVER = readFileSync(new URL('./server.mjs', import.meta.url), 'utf8');
/** The client sees the sandbox's system files, and none of this machine's. */
const WITH_OWN_ETC = [
  '--mount',
  '--pid',
  '--fork',
  '--mount-proc',
  '--kill-child',
  'sh',
  '-c',
  'mount --bind "$CENSUS_SYSTEM_ROOT/etc" /etc && exec "$@"',
  'sh',
];

/** A temporary machine with Census on its PATH and one client set up. The policy denies `bad` servers. */
export function createMachine(client: ClientName) {
  const driver: Driver = DRIVERS[client];
  const box = createSandbox({
    '../servers/good.mjs': SERVER,
    '../servers/bad.mjs': SERVER,
    '../servers.log': '',
    '../bin/census': `#!/bin/sh\nexec "${process.execPath}" "${CLI_BIN}" "$@"\n`,
    '../home/.config/census/census.toml': 'deny = ["command:node *bad.mjs*"]\n',
    '../system/etc/hosts': '127.0.0.1 localhost\n',
    '../system/etc/group': 'root:x:0:\n',
    // Copilot does not start without any.
    '../system/etc/ssl/certs/ca-certificates.crt': rootCertificates.join('\n'),
    'sub/keep': '',
  });
  const path = (name: string) => join(box.project, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  box.write({ '../system/etc/passwd': `root:x:0:0::${box.home}:/bin/sh\n`, ...driver.settings(box) });
  if (existsSync('/etc/ld.so.cache')) copyFileSync('/etc/ld.so.cache', path('../system/etc/ld.so.cache'));
  chmodSync(path('../bin/census'), 0o755);
  const env = { ...box.env, PATH: `${path('../bin')}:${box.env.PATH}`, TMPDIR: box.root };
  execFileSync('git', ['init', '--quiet'], { cwd: box.project, env });

  const aliases = new Set<string>();

  const textOf = (name: string) => (existsSync(path(name)) ? read(name) : '');
  const append = (name: string, text: string) => box.write({ [name]: `${textOf(name)}\n${text}` });
  /** Adds keys to a JSON file. */
  const extend = (name: string, fields: object) =>
    box.write({ [name]: { ...JSON.parse(textOf(name).replace(/^\/\/.*/gm, '') || '{}'), ...fields } });
  const census = (args: string[], options: Options = {}) =>
    box.census(args, { cwd: path(options.cwd ?? '.'), env: { ...env, ...options.env } });

  /** Runs one of the client's own commands. */
  function run(args: string[], options: Options = {}, url = 'http://127.0.0.1:9'): Promise<string> {
    const settings = {
      cwd: path(options.cwd ?? '.'),
      env: { ...env, ...driver.env(url), ...options.env },
      timeout: 240_000,
      killSignal: 'SIGKILL' as const,
    };
    return new Promise((resolve) => {
      const words = [...WITH_OWN_ETC, ...driver.program, ...args];
      execFile('unshare', words, settings, (_, stdout, stderr) => resolve(stdout + stderr)).stdin?.end();
    });
  }

  /** One session, in which the model makes these calls. */
  async function session(script: Step[], options: Options = {}) {
    await using model = await startModel(script);
    box.write({ '../servers.log': '' });
    const output = await run(
      [...driver.session(model.url, [...aliases]), ...(options.args ?? [])],
      options,
      model.url,
    );
    if (model.requests.length === 0) throw new Error(`${client} never asked the model:\n${output}`);
    const log = read('../servers.log').split('\n');
    const labels = (event: string) =>
      [
        ...new Set(log.flatMap((line) => (line.startsWith(`${event} `) ? line.slice(event.length + 1) : []))),
      ].sort();
    return {
      output,
      started: labels('start'),
      pinged: labels('ping'),
      changed: labels('change'),
      read: labels('read'),
      offered: model.offered,
      /** All that the model was told. */
      told: model.requests.at(-1) as string,
    };
  }

  const launch = (kind: string) => (label: string) => ({
    command: 'node',
    args: [path(`../servers/${kind}.mjs`), label],
  });
  /** The labels of the servers that `census audit` says this client would start. */
  async function audited(options: Options = {}): Promise<string[]> {
    const { stdout } = await census(['audit', '--client', client, '--format', 'json'], options);
    const entries = JSON.parse(stdout).files.flatMap((file) => file.report.entries);
    return entries.flatMap(({ disabled, input }) => (disabled ? [] : (input.args?.at(-1) ?? []))).sort();
  }

  /** What a user does in Codex's /hooks. Codex itself says what it would record. */
  async function trustCodexHooks(): Promise<void> {
    const words = [...WITH_OWN_ETC, ...driver.program, 'app-server'];
    const child = spawn('unshare', words, { cwd: box.project, env, stdio: ['pipe', 'pipe', 'ignore'] });
    const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
    send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
    for await (const line of createInterface({ input: child.stdout })) {
      const { id, result } = JSON.parse(line);
      if (id === 1) send({ id: 2, method: 'hooks/list', params: { cwds: [box.project] } });
      if (id !== 2) continue;
      for (const { key, currentHash } of result.data.flatMap(({ hooks }) => hooks))
        append('../home/.codex/config.toml', `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
      break;
    }
    child.kill('SIGKILL');
  }

  /** Adds servers to the project's config or the user's, and lets the model call them without a prompt. */
  function configure(servers: Record<string, Launch>, file = driver.projectFile): void {
    const config = driver.config(servers);
    if (typeof config === 'string') append(file, config);
    else extend(file, config as object);
    for (const alias of Object.keys(servers)) aliases.add(alias);
  }

  return {
    ...box,
    audited,
    trustCodexHooks,
    configure,
    append,
    extend,
    census,
    driver,
    path,
    read,
    run,
    session,
    good: launch('good'),
    bad: launch('bad'),
  };
}
