import type { Fact, RepositoryState } from '@census/core';
import { seen } from '../fact.ts';
import { wrongShape } from '../http/failure.ts';
import { isObject, timeOf } from '../json.ts';
import { NAME_REFUSALS, type Upstream } from '../upstream.ts';

const ABOUT_ONE_REPOSITORY = /access blocked|not accessible|SAML|IP allow list|forbids access/i;

/** `subject` is `github:<owner>/<repo>`. A renamed repository redirects, and is followed. */
export async function repositoryState(github: Upstream, subject: string): Promise<Fact<'repository'>> {
  const { body, address } = await github.http.json({
    source: 'github',
    url: `${github.base}/repos/${subject.slice('github:'.length)}`,
    headers: { accept: 'application/vnd.github+json', ...github.headers },
    // 451 is a repository that was taken down.
    expect: [404, 410, 451],
    refusals: NAME_REFUSALS,
    // A secondary rate limit may be a bare 403, and going on risks a ban.
    isRateLimit: (text) => !ABOUT_ONE_REPOSITORY.test(text),
    signal: github.signal,
  });
  const value: RepositoryState = body === undefined ? { state: 'missing' } : readRepository(body);
  return { subject, kind: 'repository', key: '', value, ...seen('github', address, github.now()) };
}

function readRepository(body: unknown): RepositoryState {
  if (!isObject(body) || body.id === undefined || typeof body.archived !== 'boolean') {
    throw wrongShape('github', 'a repository');
  }
  const state = body.archived ? 'archived' : 'active';
  return { state: body.disabled ? 'missing' : state, id: String(body.id), pushedAt: timeOf(body.pushed_at) };
}
