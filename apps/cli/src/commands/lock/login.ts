import { spawn } from 'node:child_process';
import { createInterface, type Interface } from 'node:readline';
import { EXIT, type ExitCode, printable } from '@census/core';
import type { LoginOptions, LogoutOptions, SignedOut } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { ask, canAsk } from './consent.ts';

type LoginFlags = Omit<LoginOptions, 'visit'> &
  Pick<CensusFlags, 'policy'> & { browser: boolean; yes?: boolean };

/** The address is one argument of a program, and never passes through a shell. */
function openBrowser({ env, home }: Context, url: string): void {
  const system: Record<string, string[]> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const [command = 'xdg-open', ...args] = env.BROWSER ? [env.BROWSER] : (system[process.platform] ?? []);
  // Windows would look for the program in the project first.
  spawn(command, [...args, url], { cwd: home, stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

function show(context: Context, rows: Record<string, string | undefined>): void {
  for (const [label, text] of Object.entries(rows))
    if (text) context.warn(printable(`  ${label.padEnd(15)} ${text}`));
}

export async function login(context: Context, flags: LoginFlags): Promise<ExitCode> {
  let pasted: Interface | undefined;
  const options: LoginOptions = {
    ...flags,
    async confirmVariables({ url, reads }) {
      show(context, { contacts: url, 'gets your own': reads.map((name) => `$${name}`).join(', ') });
      return flags.yes === true || (canAsk() && ask('Contact it?'));
    },
    async confirm({ url, issuer, scope }) {
      show(context, { server: url, 'signs in at': issuer, 'asks for': scope });
      return flags.yes === true || !canAsk() || ask('Sign in?');
    },
    visit(url, offer) {
      context.warn(`\nOpen this address to sign in:\n\n${url}\n`);
      context.warn(
        'A browser on another machine ends at a page that does not load. Paste the address of that page here.',
      );
      pasted = createInterface({ input: process.stdin }).on('line', (line) => {
        if (line.trim() !== '' && !offer(line))
          context.warn('That is not the answer to this sign-in. Paste the whole address.');
      });
      if (flags.browser) openBrowser(context, url);
    },
  };
  const signedIn = await withCensus(context, { policy: flags.policy }, (census) =>
    census.login(options),
  ).finally(() => {
    pasted?.close();
    if (pasted) process.stdin.destroy();
  });
  if (!signedIn) {
    context.warn(
      canAsk() ? 'Not signed in.' : 'Not signed in. To agree, run this in a terminal, or add --yes.',
    );
    return EXIT.notDone;
  }
  const lasting = signedIn.renews
    ? ''
    : ' The issuer gave no refresh token, so you must sign in again when this one ends.';
  context.print(
    printable(
      `Signed in to ${signedIn.url}. \`census lock\`, \`check\` and \`guard\` now use this.${lasting}`,
    ),
  );
  return EXIT.ok;
}

const OUTCOMES: Record<SignedOut['outcome'], (url: string) => string> = {
  revoked: (url) => `Signed out of ${url}. The tokens are revoked and deleted.`,
  deleted: (url) =>
    `Signed out of ${url}. The tokens are deleted here, but the issuer did not confirm revoking them.`,
  not_signed_in: (url) => `You were not signed in to ${url}.`,
};

export async function logout(context: Context, flags: LogoutOptions): Promise<void> {
  const { server, config } = flags;
  const { url, outcome } = await withCensus(context, {}, (census) => census.logout({ server, config }));
  context.print(printable(OUTCOMES[outcome](url)));
}
