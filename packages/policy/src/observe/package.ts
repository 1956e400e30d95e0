import { findLookalikePackage } from '../lookalike/index.ts';
import { observeAdvisories } from './advisories.ts';
import { dayOf, evidenceOf, isFresh, type Observation, quoting, type Scene, take } from './observation.ts';
import { labelOf, type PackageState, pinOf, registryName } from './package-state.ts';
import { observeRelease } from './release.ts';

const NEW_PACKAGE_MS = 30 * 86_400_000;

const hasVariable = (text: string | null) => /[$%{]/.test(text ?? '');

/** What the registry lacks. Only fresh metadata can say so. */
function* observeAbsence(state: PackageState): Generator<Observation> {
  const { metadata, name, version, launch } = state;
  if (!metadata || !state.isMetadataFresh) return;
  const { status, versions, tags } = metadata.value;
  const registry = registryName(state);
  if (status === 'not_published') {
    const message = `${registry} has no package named ${name}. Anyone could publish one, and it would run.`;
    yield { code: 'name_not_published', message, evidence: evidenceOf(metadata) };
  }
  if (status !== 'published' || hasVariable(launch.version)) return;
  if (version !== null && Object.hasOwn(versions, version)) return;
  // A release that is quarantined or removed just vanishes. That it was there is all that can be known.
  const wasThere = state.isOnMachine || (version !== null && metadata.value.removed?.includes(version));
  const remedy = wasThere ? 'Find out why before you run it again.' : 'Correct the version.';
  yield {
    code: 'version_not_published',
    message:
      wasThere && version !== null
        ? `${labelOf(state)} is no longer on ${registry}. Malware is often taken down before it has a record.`
        : `${registry} has no version of ${name} that fits ${version ?? launch.version ?? 'latest'}.`,
    evidence: evidenceOf(metadata),
    ...(tags.latest && { advice: `${remedy} The latest is ${pinOf(state, tags.latest)}.` }),
  };
}

function* observeMetadata(state: PackageState, now: number): Generator<Observation> {
  const { metadata, name, version } = state;
  if (!metadata) return;
  const { status, deprecated, firstPublishedAt, versions } = metadata.value;
  const release = version === null ? undefined : versions[version];
  const label = labelOf(state);
  const evidence = evidenceOf(metadata);
  if (status === 'withheld') {
    const action = state.kind === 'npm' ? 'npm has put a security hold on' : 'PyPI has quarantined';
    yield { code: 'known_malicious', message: `${action} ${name}.`, evidence };
    return;
  }
  if ((deprecated ?? release?.deprecated) !== undefined) {
    const sentence = `${deprecated === undefined ? label : name} is deprecated`;
    yield {
      code: 'package_deprecated',
      message: quoting(sentence, deprecated ?? release?.deprecated),
      evidence,
    };
  }
  if (release?.yanked !== undefined) {
    yield { code: 'version_yanked', message: quoting(`${label} was yanked`, release.yanked), evidence };
  }
  if (firstPublishedAt !== undefined && now - firstPublishedAt < NEW_PACKAGE_MS) {
    const message = `${name} was first published on ${dayOf(firstPublishedAt)}, under 30 days ago.`;
    yield {
      code: 'new_package',
      message,
      evidence,
      advice: `Confirm its publisher, and ${scanAdvice(state)}`,
    };
  }
  if (release?.installScripts) {
    const message = `${label} runs scripts when it is installed.`;
    yield {
      code: 'install_scripts',
      message,
      evidence,
      advice: `To read them, ${scanAdvice(state)}`,
      explainedBy: ['install_script_added'],
    };
  }
}

function scanAdvice({ subject, version }: PackageState): string {
  return `run \`census scan ${subject}${version === null ? '' : `@${version}`}\`.`;
}

function* observeScan(state: PackageState, scene: Scene): Generator<Observation> {
  const scan = state.version === null ? undefined : take(scene, state.subject, 'scan', state.version);
  if (scan?.value.verdict !== 'DO-NOT-INSTALL') return;
  yield {
    code: 'scan_do_not_install',
    message: `A static scan of ${labelOf(state)} ended in DO-NOT-INSTALL.`,
    evidence: evidenceOf(scan),
    advice: `To read its findings, ${scanAdvice(state)}`,
  };
}

function* observeName(state: PackageState, scene: Scene): Generator<Observation> {
  const original = findLookalikePackage(state, scene.wellKnown);
  if (original === null) return;
  yield {
    code: 'lookalike_name',
    message: `${state.name} looks like the well-known ${original}, but is another package.`,
    advice: `If you meant ${original}, correct the name.`,
  };
}

function* observePin(state: PackageState, isFlawed: boolean): Generator<Observation> {
  const { launch, name, version } = state;
  if (launch.pin === 'exact' || state.isLocked) return;
  const asked = launch.version === null ? 'names no version' : `asks for ${launch.version}`;
  const advice =
    isFlawed || version === null
      ? 'Pin an exact version that no advisory covers.'
      : `Write ${pinOf(state, version)}, or run \`census fix\`.`;
  yield {
    code: 'unpinned_version',
    message: `The entry for ${name} ${asked}, so a new release would run unseen.`,
    advice,
  };
}

function* observeGaps(state: PackageState, now: number): Generator<Observation> {
  const { metadata, check, version } = state;
  const gaps: string[] = [];
  if (!metadata) gaps.push(`its ${registryName(state)} metadata was not read`);
  else if (!state.isMetadataFresh) gaps.push(`its metadata of ${dayOf(metadata.seenAt)} has expired`);
  if (version === null) gaps.push('with no version known, its advisories were not checked');
  else if (!check) gaps.push('its advisories were not checked');
  else if (!isFresh(check, now)) gaps.push(`its advisory check of ${dayOf(check.seenAt)} has expired`);
  if (gaps.length === 0) return;
  const isWithheld = state.isMetadataFresh && metadata?.value.status === 'withheld';
  yield {
    code: 'minimum_evidence_missing',
    message: `${labelOf(state)} cannot pass: ${gaps.join(', and ')}.`,
    explainedBy: isWithheld ? ['known_malicious'] : ['name_not_published', 'version_not_published'],
  };
}

/** All that public facts say of a package. */
export function observePackage(state: PackageState, scene: Scene): Observation[] {
  const advisories = observeAdvisories(state, scene);
  return [
    ...advisories,
    ...observeAbsence(state),
    ...observeMetadata(state, scene.now),
    ...observeRelease(state, scene),
    ...observeScan(state, scene),
    ...observeName(state, scene),
    ...observeGaps(state, scene.now),
    ...observePin(state, advisories.length > 0),
  ];
}
