import { DAY_MS, releasesBefore, traitSince, type VersionInfo } from '@census/core';
import { ago, evidenceOf, type Observation, type Scene } from './observation.ts';
import { labelOf, type PackageState, pinOf } from './package-state.ts';

/** How long a change of publisher, provenance or scripts counts as news for a package that the launch names. */
export const RECENT_MS = 30 * DAY_MS;

type Release = VersionInfo & { version: string; publishedAt: number };

const TRUST = [undefined, 'provenance', 'trusted_publisher'];
const rankOf = ({ trust }: VersionInfo) => TRUST.indexOf(trust);

/** An account is new until its first release is 30 days old, so a second quick release does not settle it. */
function isNewPublisher(release: Release, earlier: Release[], now: number): boolean {
  if (release.publisher === undefined || release.trust === 'trusted_publisher') return false;
  const own = earlier.filter(({ publisher }) => publisher === release.publisher);
  const first = Math.min(release.publishedAt, ...own.map(({ publishedAt }) => publishedAt));
  return (
    now - first < RECENT_MS &&
    earlier.some(({ publisher, publishedAt }) => publisher !== undefined && publishedAt < first)
  );
}

/** What sets a young release apart from those before it. Where the registry does not say, nothing is said. */
export function* observeRelease(state: PackageState, { now, releaseAgeMs }: Scene): Generator<Observation> {
  const { metadata, version, subject } = state;
  const publishedAt = version === null ? undefined : metadata?.value.versions[version]?.publishedAt;
  if (!metadata || publishedAt === undefined || now - publishedAt >= Math.max(RECENT_MS, releaseAgeMs))
    return;
  const releases = Object.entries(metadata.value.versions)
    .map(([version, info]) => ({ ...info, version }))
    .filter((one): one is Release => one.publishedAt !== undefined);
  const release = releases.find((one) => one.version === version) as Release;
  const earlier = releases.filter((one) => one.publishedAt < publishedAt);
  const previous = releasesBefore(releases, release).find((one) => now - one.publishedAt >= releaseAgeMs);
  const label = labelOf(state);
  const evidence = evidenceOf(metadata);
  const orPin = (advice: string) =>
    previous ? `${advice}, or launch ${pinOf(state, previous.version)}.` : `${advice}.`;

  if (now - publishedAt < releaseAgeMs) {
    const message = `${label} was published ${ago(publishedAt, now)}.`;
    yield { code: 'fresh_release', message, evidence, advice: orPin('Wait until it is older') };
  }
  if (now - publishedAt >= RECENT_MS) return;
  if (isNewPublisher(release, earlier, now)) {
    const message = `${label} was published ${ago(publishedAt, now)} by ${release.publisher}, who is new to this package.`;
    yield {
      code: 'new_publisher',
      message,
      evidence,
      advice: orPin('Confirm the change with its maintainers'),
    };
  }
  // A mirror that leaves out the publisher leaves out the rest too.
  const better = releasesBefore(earlier, release).find((one) => rankOf(one) > rankOf(release));
  if (better && release.publisher !== undefined) {
    const lost = better.trust === 'provenance' ? 'provenance' : 'trusted publishing';
    const message = `${label} lacks the ${lost} that ${better.version} had.`;
    yield {
      code: 'trust_downgrade',
      message,
      evidence,
      advice: orPin('Confirm the release with its maintainers'),
    };
  }
  const scripts = release.installScripts
    ? traitSince(releases, release, (one) => one.installScripts === true)
    : undefined;
  if (scripts?.isGained && now - (scripts.since ?? 0) < RECENT_MS) {
    const message = `${label} runs a script when it is installed, which earlier releases did not.`;
    yield {
      code: 'install_script_added',
      message,
      evidence,
      advice: orPin(`Read it with \`census scan ${subject}@${version}\``),
    };
  }
}
