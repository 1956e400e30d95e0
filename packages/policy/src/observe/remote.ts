import { count, type Fact, type Resolution, urlSubject } from '@census/core';
import { type Address, isPublishersHost } from '../hosts.ts';
import { findLookalikeHost } from '../lookalike/index.ts';
import { dayOf, evidenceOf, isFresh, type Observation, quoting, type Scene, take } from './observation.ts';
import { rowEvidence } from './row.ts';

// Messages name only the host: the rest of a URL may hold a secret.

export function* observeHost(
  { host }: Address,
  { row, method }: Resolution,
  scene: Scene,
): Generator<Observation> {
  const listing = method === 'server_name' ? null : row;
  const original = findLookalikeHost(host, scene.wellKnown, { isListed: listing !== null });
  if (original !== null) {
    yield {
      code: 'lookalike_name',
      message: `${host} looks like the well-known ${original}, but is another host.`,
      advice: `If you meant ${original}, correct the URL before you sign in.`,
    };
  }
  if (listing && !isPublishersHost(listing, host, scene.wellKnown.hosts)) {
    yield {
      code: 'publisher_unverified',
      message: `${listing.name} lists ${host}, but nothing shows that its publisher owns that host.`,
      evidence: rowEvidence(listing),
    };
  }
}

export function* observeLiveness(rowUrl: string | null, scene: Scene): Generator<Observation> {
  const fact = rowUrl === null ? undefined : take(scene, urlSubject(rowUrl), 'liveness');
  if (!fact) {
    const message =
      rowUrl === null
        ? 'No known server lists this very URL, so it was not probed.'
        : 'The URL was not probed.';
    yield { code: 'minimum_evidence_missing', message };
    return;
  }
  const { state, detail, failures } = fact.value;
  const evidence = evidenceOf(fact);
  const fresh = isFresh(fact, scene.now);
  if (state === 'live' && fresh) {
    yield { code: 'hosted_liveness_live', message: `The URL answered a probe (${detail}).`, evidence };
    return;
  }
  if (state === 'dead') {
    const probes = failures > 1 ? `${failures} probes in a row` : 'its probe';
    yield { code: 'hosted_liveness_dead', message: `The URL failed ${probes} (${detail}).`, evidence };
  }
  yield {
    code: 'minimum_evidence_missing',
    message: fresh
      ? `The last probe did not show that the URL is live (${detail}).`
      : `The URL's probe of ${dayOf(fact.seenAt)} has expired.`,
    evidence,
    ...(fresh && { explainedBy: ['hosted_liveness_dead'] }),
  };
}

/** The last catalog counts even when it has expired: a server can stop listing its tools to strangers. */
export function* observePoisonedTools(fact: Fact<'tools'>): Generator<Observation> {
  const { poisoned = [] } = fact.value;
  if (poisoned.length === 0) return;
  const rules = [...new Set(poisoned.map(({ ruleId }) => ruleId))].join(', ');
  const sentence = `The scanner blocks the text of ${count(poisoned.length, 'tool')} (${rules})`;
  yield {
    code: 'poisoned_tools',
    message: quoting(sentence, poisoned.map(({ tool }) => tool).join(', ')),
    evidence: evidenceOf(fact),
  };
}
