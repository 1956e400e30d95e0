import { isWithinEdits, preparedOnce, skeleton } from './spelling.ts';

/** With this many letters, a brand is not one edit from another by chance. */
const LONG_ENOUGH = 6;

function spell(host: string) {
  const labels = host.split('.');
  const domain = labels.slice(-2).join('.');
  return {
    host,
    domain,
    brand: labels.at(-2) ?? '',
    stem: labels.slice(0, -1).join('.'),
    shape: skeleton(host),
  };
}

type Spelling = ReturnType<typeof spell>;

/** Punycode keeps a label's ASCII letters before its last hyphen, so foreign twins show as missing letters. */
function isHomograph({ host }: Spelling, known: Spelling): boolean {
  if (!host.includes('xn--')) return false;
  const labels = host
    .split('.')
    .map((label) => (label.startsWith('xn--') ? label.slice(4, label.lastIndexOf('-')) : label));
  return isWithinEdits(labels.join('.'), known.host, Math.min(3, known.brand.length >> 1));
}

/** Under any subdomain. Another ending alone is not one: vendors often host their customers there. */
function isBrandTypo(given: Spelling, known: Spelling): boolean {
  const isOtherBrand = known.brand.length >= LONG_ENOUGH && given.brand !== known.brand;
  return isOtherBrand && isWithinEdits(given.domain, known.domain, 1);
}

function imitates(given: Spelling, known: Spelling): boolean {
  return (
    given.shape === known.shape ||
    given.stem === known.stem ||
    given.host.startsWith(`${known.host}.`) ||
    isWithinEdits(given.host, known.host, known.brand.length > LONG_ENOUGH ? 2 : 1) ||
    isBrandTypo(given, known) ||
    isHomograph(given, known)
  );
}

const spellings = preparedOnce(spell);

/**
 * The vendor host that this one is a near miss of, or null. `isListed`: a row lists the host.
 *
 * @example
 * findLookalikeHost('mcp.n0tion.com', { hosts: ['mcp.notion.com'] }); // 'mcp.notion.com'
 */
export function findLookalikeHost(
  host: string,
  { hosts }: { hosts: readonly string[] },
  { isListed = false } = {},
): string | null {
  if (hosts.includes(host)) return null;
  const given = spell(host);
  const known = spellings(hosts);
  const nearest = known.find((other) => isWithinEdits(host, other.host, 1));
  // Nobody else can hold a name under a vendor's domain, so only a slip of the hand matters there.
  if (known.some(({ domain }) => domain === given.domain)) return isListed ? null : (nearest?.host ?? null);
  return (nearest ?? known.find((other) => imitates(given, other)))?.host ?? null;
}
