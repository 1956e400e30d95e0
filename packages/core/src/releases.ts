/** A release, as far as the history of a trait needs it. */
export interface DatedRelease {
  version: string;
  publishedAt?: number | undefined;
}

const isPrerelease = (version: string): boolean => /^[\d.]*[-a-z](?!ost)/i.test(version);
const inOrder = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The releases that someone who follows this one's line had before it, newest first. */
export function releasesBefore<Release extends DatedRelease>(releases: Release[], one: Release): Release[] {
  return releases
    .filter(
      ({ version }) =>
        inOrder(version, one.version) < 0 && (!isPrerelease(version) || isPrerelease(one.version)),
    )
    .filter(({ publishedAt = 0 }) => publishedAt <= (one.publishedAt ?? Infinity))
    .sort((a, b) => inOrder(b.version, a.version));
}

/**
 * Since when a package's releases have had a trait without a break, and whether one before them lacked it.
 * Going by the whole run keeps two quick releases from hiding what the first one added.
 */
export function traitSince<Release extends DatedRelease>(
  releases: Release[],
  one: Release,
  hasTrait: (release: Release) => boolean,
): { since: number | undefined; isGained: boolean } {
  const earlier = releasesBefore(releases, one);
  const lacking = earlier.findIndex((release) => !hasTrait(release));
  const first = earlier[(lacking < 0 ? earlier.length : lacking) - 1] ?? one;
  return { since: first.publishedAt, isGained: lacking >= 0 };
}
