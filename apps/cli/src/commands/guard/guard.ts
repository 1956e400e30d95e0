import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expandVariables } from '@census/config-parse';
import { CensusError, EXIT, printable, type ServerEntry } from '@census/core';
import { LISTING_VARIABLE } from '@census/engine/lock';
import type { Admission } from '@census/engine/project';
import { decidingCodes } from '@census/guard';
import {
  connectServer,
  lateServer,
  lockedCatalogs,
  relay,
  startServer,
  type Upstream,
} from '@census/guard/relay';
import { type Catalog, parseHeaders } from '@census/lock';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';

interface GuardOptions extends CensusFlags {
  url?: string;
  header?: string[];
  alias?: string;
  lock?: string;
  strict?: boolean;
  allowUnlocked?: boolean;
}

type Log = (line: string) => void;

/** Audits and the lock read a guard's line without running it, so it may have only one reading. */
function isPlainLine(words: string[], { url, header }: GuardOptions): boolean {
  const line = process.argv.slice(2);
  const dashes = line.indexOf('--');
  if (url === undefined) return !header && words.length > 0 && dashes === line.length - words.length - 1;
  return words.length === 0 && dashes < 0 && line.filter((word) => /^--url\b/.test(word)).length === 1;
}

function launchOf({ env }: Context, words: string[], options: GuardOptions) {
  const { url, header = [], alias } = options;
  const [command, ...args] = words;
  if (!isPlainLine(words, options)) {
    throw new CensusError('usage', 'Give either `-- <command>`, or one `--url <url>` with any `--header`.');
  }
  if (header.some((line) => !/^\s*[\w-]+\s*:[ -~]*$/.test(line))) {
    throw new CensusError('usage', 'Write a header as "Name: value".');
  }
  // Not every client fills in variables, and a secret is better kept off the command line anyway.
  const expand = (text: string) => expandVariables(text, { env }).text;
  const headers = parseHeaders(header.map(expand));
  const rest = { disabled: false, envNames: [], headerNames: Object.keys(headers) };
  const entry: ServerEntry = { alias: alias ?? 'server', url: url && expand(url), command, args, ...rest };
  return { entry, headers };
}

function logAdmission({ audit, remarks, refusal, exit_code }: Admission, log: Log): void {
  for (const remark of remarks) log(remark);
  if (refusal) log(refusal);
  if (refusal || !audit || audit.decision === 'PASS' || audit.allowed_by_policy) return;
  const outcome = exit_code === EXIT.ok ? '' : ', so it was not started';
  log(
    `the server is ${audit.decision} (${decidingCodes(audit).join(', ')})${outcome}. See \`census audit\`.`,
  );
}

/** How long a client's handshake is left waiting for an install. */
const INSTALL_PATIENCE_MS = 3000;

async function startAdmitted(
  { prepare }: Admission,
  catalog: Catalog | undefined,
  log: Log,
): Promise<Upstream> {
  const coming = prepare(log).then(({ command, args, env }) => startServer(command, args, env));
  if (!catalog) return coming;
  const inTime = await Promise.race([coming, sleep(INSTALL_PATIENCE_MS, undefined, { ref: false })]);
  if (!inTime) log('the server is still being installed, so its handshake is answered from census.lock.');
  return inTime ?? lateServer(coming, catalog, log);
}

/** A model reads it, so only a plain alias is repeated. */
const loginName = (alias = '') => (/^\w[\w.-]{0,39}$/.test(alias) ? alias : '<alias or URL>');

export async function guard(context: Context, words: string[], options: GuardOptions): Promise<number> {
  const { home, env } = context;
  if (env[LISTING_VARIABLE]) {
    throw new CensusError(
      'usage',
      'The lock cannot see past this guard. Make `census` the command, and `guard` its first argument.',
    );
  }
  const log: Log = (line) => context.warn(`census guard: ${printable(line)}`);
  const { entry, headers } = launchOf(context, words, options);
  const { admission, lock, login, local } = await withCensus(
    context,
    { ...options, startedByEntry: true },
    async (census) => {
      const admission = await census.admit(entry, options);
      const isLocal = admission.exit_code === EXIT.ok && entry.command;
      return {
        admission,
        lock: await census.findLock(options.lock),
        login: entry.url === undefined ? undefined : await census.savedLogin(entry.url, headers),
        local: isLocal
          ? await census.changedFiles({ of: 'servers', name: options.alias, lock: options.lock })
          : undefined,
      };
    },
  );
  logAdmission(admission, log);
  if (admission.exit_code !== EXIT.ok) return admission.exit_code;

  const lockPath = lock.path;
  const place = { project: dirname(lockPath), home };
  const locked = lockedCatalogs({
    ...options,
    entry,
    headers,
    env,
    place,
    lockPath,
    log,
    readLock: lock.read,
  });
  if (local?.changes.some(({ name }) => locked.aliases().includes(name))) {
    const outcome = options.strict ? ', so it was not started' : '';
    log(
      `the server's files differ from census.lock${outcome}. Review with \`census check\`; accept with \`census lock\`.`,
    );
    if (options.strict) return EXIT.strict;
  }
  if (locked.approved().length === 0 && !locked.isUnlaunched()) {
    const cause = lock.exists ? `${lockPath} holds no tools for this server` : `there is no ${lockPath}`;
    const effect = options.allowUnlocked
      ? 'it is held to the first tools that it lists'
      : 'all its tools are withheld';
    log(`${cause}, so ${effect}. Run \`census lock\`.`);
  }

  const server = await (entry.command
    ? startAdmitted(admission, locked.approved()[0], log)
    : connectServer(entry.url ?? '', headers, {
        login,
        log,
        name: loginName(options.alias ?? locked.aliases()[0]),
      }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => server.stop(signal));
  const client = { input: process.stdin, output: process.stdout };
  return relay({ ...locked, server, client, log, allowUnlocked: options.allowUnlocked });
}
