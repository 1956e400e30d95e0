import { CensusError, maskUrl, type ServerEntry } from '@census/core';
import { type SignInOptions, signIn, signOut } from '@census/sources/oauth';
import { hasOwnCredentials, loginPlace } from '../lock/logins.ts';
import { isRemote, planStart } from '../lock/plan.ts';
import { serversOf } from '../lock/servers.ts';
import { admit } from './agent/admit.ts';
import { findConfigs } from './configs.ts';
import { machineOf } from './lock.ts';
import type { Workspace } from './workspace.ts';

export interface LogoutOptions {
  /** Its alias in a config, or its URL. */
  server: string;
  /** In place of all that clients would load here. */
  config?: string[] | undefined;
}

export interface LoginOptions
  extends LogoutOptions,
    Pick<SignInOptions, 'clientId' | 'scope' | 'port' | 'visit'> {
  /** How many seconds the user may take. Default: 300. */
  timeout?: number | undefined;
  /** Asked before a URL that holds some of the user's variables is contacted. Default: no. */
  confirmVariables?(request: { url: string; reads: string[] }): Promise<boolean>;
  /** Asked before anything is registered or opened. Default: yes. */
  confirm?(request: { url: string; issuer: string; scope: string | undefined }): Promise<boolean>;
}

export interface SignedIn {
  /** Masked, and with variables as they are written. */
  url: string;
  issuer: string;
  /** False if the issuer gave no refresh token, so that the sign-in ends with this token. */
  renews: boolean;
}

export interface SignedOut {
  url: string;
  /** `deleted`: the tokens are gone from this machine, but the issuer did not confirm that it revoked them. */
  outcome: 'revoked' | 'deleted' | 'not_signed_in';
}

interface Hosted {
  /** As written. */
  entry: ServerEntry;
  /** With its variables filled in, so it may hold secrets. */
  url: string;
  headers: Record<string, string>;
}

const LONGEST_TIMEOUT_SECONDS = 86_400;

const shownUrl = ({ entry }: Hosted) => maskUrl(entry.url ?? '');

async function findHosted(workspace: Workspace, { server, config }: LogoutOptions): Promise<Hosted> {
  const bare = { alias: 'server', disabled: false, args: [], envNames: [], headerNames: [] };
  if (/^https?:\/\//i.test(server) && URL.canParse(server))
    return { entry: { ...bare, url: server }, url: server, headers: {} };
  const machine = machineOf(workspace);
  const place = { project: workspace.cwd, home: workspace.home };
  const { files } = await findConfigs(workspace, { paths: config, all: true });
  const all = files.flatMap((file) =>
    'error' in file || file.path.startsWith('$') ? [] : serversOf(file, place, machine),
  );
  const hosted = all.filter(({ entry }) => isRemote(entry));
  const plans = hosted
    .filter(({ entry }) => entry.alias === server)
    .map((one) => planStart(one, place, machine));
  const [plan] = plans;
  const name = JSON.stringify(server);
  if (!plan) {
    const known = [...new Set(hosted.map(({ entry }) => entry.alias))].join(', ') || 'none';
    const isLocal = all.some(({ entry }) => entry.alias === server);
    const problem = isLocal
      ? `${name} is started by a command, so Census has no URL to sign in to`
      : `No hosted server is called ${name}`;
    throw new CensusError('unknown_alias', `${problem}. The hosted servers are: ${known}.`);
  }
  if (plans.some(({ entry }) => entry.url !== plan.entry.url))
    throw new CensusError(
      'duplicate_alias',
      `Servers at different URLs are called ${name}. Choose one with --config.`,
    );
  const { url = '' } = plan.entry;
  if (!URL.canParse(url) || url.includes('${'))
    throw new CensusError(
      'invalid_url',
      `The URL of ${name} is not valid, or a variable in it has no value.`,
    );
  return { entry: plan.server.entry, url, headers: plan.headers };
}

export async function login(workspace: Workspace, options: LoginOptions): Promise<SignedIn | null> {
  const hosted = await findHosted(workspace, options);
  const url = shownUrl(hosted);
  if (hasOwnCredentials(hosted.url, hosted.headers))
    throw new CensusError(
      'login_failed',
      'Its entry has an Authorization of its own, which is sent in place of a sign-in. Remove that first.',
    );
  if ((await admit(workspace, hosted.entry)).audit?.decision === 'BLOCK')
    throw new CensusError('login_failed', `${url} is BLOCK, so it was not contacted. See \`census audit\`.`);
  // A project could otherwise have any variable sent to its server.
  const reads = [...(hosted.entry.url ?? '').matchAll(/(?:\$\{?|\{(?=env:)|%(?=\w+%))(?:env:)?(\w+)/g)].map(
    ([, name = '']) => name,
  );
  if (hosted.url !== hosted.entry.url && !(await options.confirmVariables?.({ url, reads }))) return null;
  const { timeout, confirm = async () => true } = options;
  const signedIn = await signIn(loginPlace(hosted.url, workspace.censusHome, workspace), {
    ...options,
    clientSecret: workspace.env.CENSUS_CLIENT_SECRET || undefined,
    timeoutMs: timeout && Math.min(timeout, LONGEST_TIMEOUT_SECONDS) * 1000,
    confirm: (issuer) => confirm({ url, ...issuer }),
  });
  return signedIn && { url, ...signedIn };
}

export async function logout(workspace: Workspace, options: LogoutOptions): Promise<SignedOut> {
  const hosted = await findHosted(workspace, options);
  return {
    url: shownUrl(hosted),
    outcome: await signOut(loginPlace(hosted.url, workspace.censusHome, workspace)),
  };
}
