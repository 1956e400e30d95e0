import { createInterface } from 'node:readline';
import { MASK, printable } from '@census/core';
import type { ConsentRequest } from '@census/engine/lock';
import { shortPath } from '@census/engine/project';
import { decidingCodes } from '@census/guard';
import type { Context } from '../../support/context.ts';

export const canAsk = () => process.stdin.isTTY === true && process.stderr.isTTY === true;

/** Anything but a plain yes is a no. */
export function ask(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => process.exit(130));
  return new Promise((resolve) => {
    terminal.on('close', () => resolve(false));
    terminal.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      terminal.close();
    });
  });
}

function describe(context: Context, request: ConsentRequest): string[] {
  const { alias, audit, url, command, envFile } = request;
  const place = [shortPath(context, request.path), request.line].filter(Boolean).join(':');
  const launch =
    url ?? command?.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word))).join(' ') ?? '';
  const codes = decidingCodes(audit).join(', ');
  const rows = {
    [url ? 'contacts' : 'starts']: launch,
    'in folder': url || request.cwd === context.cwd ? '' : shortPath(context, request.cwd),
    'sends headers': url ? request.headers.join(', ') : '',
    'sets variables': url ? '' : request.env.join(', ') + (envFile ? ` (some from ${envFile})` : ''),
    'gets your own': request.reads.map((name) => `$${name}`).join(', '),
    'install scripts': request.scripts?.join(', ') ?? '',
    'project files': request.files.join(', '),
    audit: audit.decision + (codes && ` (${codes})`),
    note: launch.includes(MASK) ? `${MASK} hides what may be a secret, or code. Read it at ${place}.` : '',
  };
  const lines = Object.entries(rows).flatMap(([label, text]) =>
    text ? `  ${label.padEnd(15)} ${text}` : [],
  );
  return [`${alias} (${place})`, ...lines].map(printable);
}

/** Shows what would be started or sent, and asks. */
export async function confirm(
  context: Context,
  request: ConsentRequest,
  yes: boolean | undefined,
): Promise<boolean> {
  context.warn(describe(context, request).join('\n'));
  const agreed = yes === true || (canAsk() && (await ask(request.url ? 'Contact it?' : 'Start it?')));
  context.warn('');
  return agreed;
}
