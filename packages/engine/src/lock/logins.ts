import { join } from 'node:path';
import type { Login, LoginPlace } from '@census/sources/oauth';
import type { Machine } from './servers.ts';

type LoginMachine = Pick<Machine, 'env' | 'censusHome' | 'now'>;

export function loginPlace(
  url: string,
  censusHome: string,
  { env, now = Date.now }: LoginMachine,
): LoginPlace {
  return { url, folder: join(censusHome, 'logins'), env, now };
}

/** The saved sign-in for a URL, unless its entry brings an `Authorization` of its own. */
export async function loginFor(
  machine: LoginMachine,
  url: string,
  headers: Record<string, string> = {},
): Promise<Login | undefined> {
  const { censusHome } = machine;
  if (!censusHome || !URL.canParse(url) || hasOwnCredentials(url, headers)) return undefined;
  return (await import('@census/sources/oauth')).openLogin(loginPlace(url, censusHome, machine));
}

export function hasOwnCredentials(url: string, headers: Record<string, string>): boolean {
  const { username, password } = new URL(url);
  return Boolean(username || password) || Object.keys(headers).some((name) => /^authorization$/i.test(name));
}
