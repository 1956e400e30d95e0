import type { Ecosystem, PackageRef, PinnedPackage } from '@census/core';
import type { Finding } from '@census/core/scan';
import type { PackageScan } from '../scan/index.ts';
import type { UpdatePreview } from './types.ts';

export type ScanPackage = (ref: PackageRef, version: string) => Promise<PackageScan>;

/** A package whose code an update changes. `from` is undefined for a new one. */
export interface Moved {
  name: string;
  from: string | undefined;
  to: string;
  isServer?: boolean;
}

const MOST_SCANNED = 100;
const TIERS = ['block', 'justify', 'notify'];

/** The dependencies that are new or at a new version. Those with install scripts, which run first, come first. */
export function movedDependencies(server: string, before: PinnedPackage[], after: PinnedPackage[]): Moved[] {
  const moved = after
    .filter(({ name, bundled }) => name !== server && !bundled)
    .filter((one) => !before.some(({ name, version }) => name === one.name && version === one.version))
    .toSorted((a, b) => Number(b.scripts ?? false) - Number(a.scripts ?? false))
    .map(({ name, version }): [string, Moved] => [
      `${name}@${version}`,
      { name, from: before.find((old) => old.name === name)?.version, to: version },
    ]);
  return [...new Map(moved).values()];
}

/** Of a dependency only the weighty findings in its code: its age or its name was not the user's choice. */
function findingsOf({ findings, coverage }: PackageScan, { isServer }: Moved): Finding[] {
  const isWeighty = ({ tier, path }: Finding) =>
    tier !== 'notify' && coverage.read.some((file) => file.path === path);
  return isServer ? findings : findings.filter(isWeighty);
}

/** What a scan finds in each package that its earlier version did not have, the worst first. */
export async function scanChanges(
  kind: Ecosystem,
  moved: Moved[],
  scan: ScanPackage,
): Promise<UpdatePreview['scan']> {
  const result: UpdatePreview['scan'] = { scanned: [], findings: [], not_read: [] };
  for (const [at, one] of moved.entries()) {
    const [ref, label] = [{ kind, name: one.name }, `${one.name}@${one.to}`];
    const after = at < MOST_SCANNED ? await scan(ref, one.to) : undefined;
    result[after?.analysed ? 'scanned' : 'not_read'].push(label);
    const findings = after ? findingsOf(after, one) : [];
    const known = one.from && findings.length > 0 ? (await scan(ref, one.from)).findings : [];
    const isNew = ({ fingerprint }: Finding) => !known.some((old) => old.fingerprint === fingerprint);
    result.findings.push(...findings.filter(isNew).map((finding) => ({ ...finding, package: label })));
  }
  result.findings.sort((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));
  return result;
}
