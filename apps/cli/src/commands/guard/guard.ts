import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expandVariables } from '@census/config-parse';
import { CensusError, printable, type ServerEntry } from '@census/core';
import { LISTING_VARIABLE, lockPaths, readLock } from '@census/engine/lock';
import { decidingCodes } from '@census/guard';
import { connectServer, lockedCatalogs, relay, startServer } from '@census/guard/relay';
import { parseHeaders } from '@census/lock';
import type { Context } from '../../support/context.ts';
import { EXIT, type ExitCode } from '../../support/exit-codes.ts';
import { type AgentAuditOptions, auditForAgent } from './agent-audit.ts';

interface GuardOptions extends AgentAuditOptions {
  url?: string;
  header?: string[];
  alias?: string;
  lock?: string;
  strict?: boolean;
  allowUnlocked?: boolean;
}

/** Clients give a server only some ten seconds to start. */
const AUDIT_DEADLINE_MS = 4000;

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

async function audit(
  context: Context,
  entry: ServerEntry,
  options: GuardOptions,
  log: Log,
): Promise<ExitCode> {
  const file = { path: context.cwd, root: context.cwd, clients: [], entries: [entry], warnings: [] };
  const { run, remarks } = await auditForAgent(context, [file], {
    ...options,
    needsPolicy: true,
    deadlineMs: AUDIT_DEADLINE_MS,
  });
  for (const remark of remarks) log(remark);
  const [result] = run.files;
  if (result && 'error' in result) throw new CensusError(result.error.code, result.error.message);
  const audited = result?.report.entries[0];
  if (!audited || audited.decision === 'PASS' || audited.allowed_by_policy) return EXIT.ok;
  const code = audited.decision === 'BLOCK' ? EXIT.gateFailed : options.strict ? EXIT.strict : EXIT.ok;
  const outcome = code === EXIT.ok ? '' : ', so it was not started';
  log(
    `the server is ${audited.decision} (${decidingCodes(audited).join(', ')})${outcome}. See \`census audit\`.`,
  );
  return code;
}

export async function guard(context: Context, words: string[], options: GuardOptions): Promise<number> {
  const { cwd, home, env } = context;
  if (env[LISTING_VARIABLE]) {
    throw new CensusError(
      'usage',
      'The lock cannot see past this guard. Make `census` the command, and `guard` its first argument.',
    );
  }
  const log: Log = (line) => context.warn(`census guard: ${printable(line)}`);
  const { entry, headers } = launchOf(context, words, options);
  const refusal = await audit(context, entry, options, log);
  if (refusal !== EXIT.ok) return refusal;

  const paths = options.lock ? [resolve(cwd, options.lock)] : lockPaths(cwd, home);
  const lockPath = paths.find(existsSync) ?? (paths[0] as string);
  const place = { project: dirname(lockPath), home };
  const locked = lockedCatalogs({
    ...options,
    entry,
    headers,
    env,
    place,
    lockPath,
    log,
    readLock: () => readLock(lockPath),
  });
  if (locked.approved().length === 0) {
    const cause = existsSync(lockPath)
      ? `${lockPath} holds no tools for this server`
      : `there is no ${lockPath}`;
    const effect = options.allowUnlocked
      ? 'it is held to the first tools that it lists'
      : 'all its tools are withheld';
    log(`${cause}, so ${effect}. Run \`census lock\`.`);
  }

  const server = await (entry.command
    ? startServer(entry.command, entry.args)
    : connectServer(entry.url ?? '', headers));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => server.stop(signal));
  const client = { input: process.stdin, output: process.stdout };
  return relay({ ...locked, server, client, log, allowUnlocked: options.allowUnlocked });
}
