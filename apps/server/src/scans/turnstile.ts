import { CensusError } from '@census/core';

const MAX_TOKEN_LENGTH = 2048;
const TIMEOUT_MS = 10_000;

/** Throws `bot_check_failed`, or `bot_check_unavailable` if Turnstile gave no answer. */
export async function checkTurnstile(
  { url, secret }: { url: string; secret: string },
  token: unknown,
): Promise<void> {
  const failed = new CensusError('bot_check_failed', 'The bot check failed. Reload the page and try again.');
  if (typeof token !== 'string' || token === '' || token.length > MAX_TOKEN_LENGTH) throw failed;
  const body = new URLSearchParams({ secret, response: token });
  const answer = await fetch(url, {
    method: 'POST',
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<{ success?: unknown } | null>)
    .catch(() => null);
  if (answer?.success === true) return;
  if (answer?.success === false) throw failed;
  throw new CensusError('bot_check_unavailable', 'The bot check could not be made. Try again shortly.', {
    details: { retry_after_seconds: 30 },
  });
}
