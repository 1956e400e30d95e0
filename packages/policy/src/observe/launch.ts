import type { Note, Resolution } from '@census/core';
import { isPublishersHost, parseAddress } from '../hosts.ts';
import { observeAdvisories } from './advisories.ts';
import type { Observation, Scene } from './observation.ts';
import { observePackage } from './package.ts';
import type { PackageState } from './package-state.ts';
import { observeHost, observeLiveness } from './remote.ts';
import { observeImagePin, observeListedImage, observeRepository, observeRow } from './row.ts';

function* observeResolving({ launch, row, notes }: Resolution, scene: Scene): Generator<Observation> {
  for (const note of notes) {
    const host = note.code === 'url_matched_by_host' ? parseAddress(launch.target)?.host : undefined;
    const isForeign =
      host !== undefined && row !== null && !isPublishersHost(row, host, scene.wellKnown.hosts);
    yield isForeign ? { ...note, usual: 'review' } : note;
  }
}

/** The minimum evidence of a row that was not found by its package. */
function observeListing({ launch, row, rowUrl, method }: Resolution, scene: Scene): Iterable<Observation> {
  if (row === null) return [];
  if (method === 'oci_image') return observeListedImage(launch, row);
  if (method === 'remote_url' || method === 'remote_host') return observeLiveness(rowUrl, scene);
  if (method === 'npm_package' || method === 'pypi_package') return [];
  const code = 'minimum_evidence_missing';
  if (method === 'server_name') {
    const message = `Only the alias ties this entry to ${row.name}, and an alias proves nothing.`;
    const advice = "Use a URL or package from that server's listing.";
    return [{ code, message, advice, explainedBy: ['alias_launch_mismatch'] }];
  }
  const message = `${row.name} lists ${launch.target}, but Census has no source for ${launch.kind} packages.`;
  return [{ code, message, advice: "Check the package with its own ecosystem's audit tool." }];
}

/** All that is known of one public launch: an entry's own, or its bridge. */
export function observePublic(
  resolution: Resolution,
  state: PackageState | null,
  scene: Scene,
): Observation[] {
  const { launch, row } = resolution;
  const address = launch.kind === 'remote' ? parseAddress(launch.target) : null;
  return [
    ...observeResolving(resolution, scene),
    ...(state ? observePackage(state, scene) : []),
    ...(address ? observeHost(address, resolution, scene) : []),
    ...(launch.kind === 'oci' ? observeImagePin(launch) : []),
    ...observeListing(resolution, scene),
    ...(row ? observeRow(row) : []),
    ...observeRepository([row?.repository?.url, state?.metadata?.value.repositoryUrl], scene),
  ];
}

const ABOUT_ROWS = new Set(['not_in_census', 'ambiguous_package', 'ambiguous_host', 'url_matched_by_host']);

/** Of a private launch only its own text speaks. `suspect` is a package whose held advisories count anyway. */
export function observePrivate(
  { launch, notes }: Resolution,
  suspect: PackageState | null,
  scene: Scene,
): Observation[] {
  const address = launch.kind === 'remote' ? parseAddress(launch.target) : null;
  const privacy: Note = address
    ? {
        code: 'not_in_census',
        message: `${address.host} is an internal host, so no public source was asked.`,
      }
    : { code: 'private_package', message: `${launch.target} is private, so no public source was asked.` };
  return [
    privacy,
    ...notes.filter(({ code }) => !ABOUT_ROWS.has(code)),
    ...(suspect ? observeAdvisories(suspect, scene) : []),
  ];
}
