import { resolve } from 'node:path';
import { expandVariables } from '@census/config-parse';
import { digestOf, type ServerEntry } from '@census/core';
import type { Place } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import { withoutOwnCredentials } from '@census/sources/machine';
import type { Start } from '../install/start.ts';
import { parseEnvFile } from './env-file.ts';
import { decidingFiles, readProjectFile } from './project-files.ts';
import type { ConfiguredServer, Machine } from './servers.ts';

/** What a program needs to run and to fetch a package. Any other variable must be named in the entry. */
const INHERITED =
  /^(?:PATH|PATHEXT|HOME|USER|LOGNAME|SHELL|TERM|LANG|LC_\w+|TZ|TMP|TEMP|TMPDIR|XDG_\w+|(?:LOCAL)?APPDATA|USER(?:NAME|PROFILE)|HOME(?:DRIVE|PATH)|SYSTEM(?:ROOT|DRIVE)|COMSPEC|PROGRAM\w+|PROCESSOR_ARCHITECTURE|(?:HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|REQUESTS_CA_BUNDLE|DOCKER_(?:HOST|CONTEXT|CONFIG)|NPM_CONFIG_(?:REGISTRY|CACHE|USERCONFIG|CAFILE|OFFLINE|PREFER_OFFLINE|PREFIX|GLOBALCONFIG|BEFORE|MIN[-_]RELEASE[-_]AGE[\w-]*|@.+:REGISTRY)|(?:UV|PIP)_(?!PUBLISH)\w+|PYENV_ROOT)$/i;

/**
 * Set for a launch that may still hold a `census guard`, which must not hide from the lock what it withholds.
 *
 * @internal
 */
export const LISTING_VARIABLE = 'CENSUS_LISTING';

/** Exactly what would be started or sent. It holds secrets. */
export interface Plan {
  server: ConfiguredServer;
  /** The entry with its variables filled in. */
  entry: ServerEntry;
  cwd: string;
  inherited: Record<string, string>;
  env: Record<string, string>;
  headers: Record<string, string>;
  /** The user's variables that it is given, and those it wants that have no value. */
  reads: string[];
  missing: string[];
  /** The project's files that decide what runs. */
  files: string[];
  /** Set where it starts from Census's own install. */
  start?: Start;
  /** A digest of all that the project decides about this start. Consent is given to it. */
  subject: string;
}

function createExpander({ file }: ConfiguredServer, { env, home }: Machine) {
  const [reads, missing] = [new Set<string>(), new Set<string>()];
  // An entry may name Census's own keys, and no server gets those.
  const watched = new Proxy(withoutOwnCredentials(env), {
    get(values, name: string) {
      reads.add(name);
      return values[name];
    },
  });
  const options = { env: watched, home, workspaceFolder: file.root, pluginRoot: file.pluginRoot };
  const expand = (written: string) => {
    const result = expandVariables(written, options);
    for (const name of result.missing) missing.add(name);
    return result.text;
  };
  const expandAll = (values: Record<string, string>) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value)]));
  return { expand, expandAll, reads, missing };
}

/** An entry with both a URL and a command is a remote one, unless its type says otherwise. */
export function isRemote({ url, command, type }: ServerEntry): boolean {
  return url !== undefined && (command === undefined || (type !== 'stdio' && type !== 'local'));
}

export function planStart(server: ConfiguredServer, place: Place, machine: Machine): Plan {
  const { file, entry: written, settings } = server;
  const { expand, expandAll, reads, missing } = createExpander(server, machine);
  const url = written.url && expand(written.url);
  const command = written.command && expand(written.command);
  const args = written.args.map(expand);
  const cwd = resolve(written.project ?? file.root, expand(settings.cwd ?? '.'));
  const envFile = settings.envFile && readProjectFile(resolve(file.root, expand(settings.envFile)));
  const env = { ...parseEnvFile(envFile), ...expandAll(settings.env) };
  const headers = expandAll(settings.headers);
  const entry = { ...written, url, command, args, envNames: Object.keys(env) };
  const files = command ? decidingFiles([command, ...args], identifyLaunch(entry), cwd, place.project) : {};
  const inherited = Object.entries(machine.env).filter(
    ([name, value]) => value !== undefined && INHERITED.test(name),
  );
  if (args.some((arg) => /\bguard\b/.test(arg)) || command?.includes(' guard '))
    inherited.push([LISTING_VARIABLE, '1']);
  return {
    server,
    entry,
    cwd,
    inherited: Object.fromEntries(inherited) as Record<string, string>,
    env,
    headers,
    reads: [...reads].sort(),
    missing: [...missing].sort(),
    files: Object.keys(files).sort(),
    // As written, so that a new value of one of the user's own variables asks nobody again.
    subject: digestOf({
      project: place.project,
      launch: [isRemote(written), written.url, written.command, written.args],
      folders: [file.root, cwd],
      settings,
      envFile,
      files,
    }),
  };
}
