import type { Launch } from '@census/core';
import type { LaunchAdvice } from '@census/core/scan';

const HOW_TO_PIN: Partial<Record<Launch['kind'], string>> = {
  npm: 'Name an exact version, as in name@1.2.3.',
  pypi: 'Name an exact version, as in name==1.2.3.',
  nuget: 'Name an exact version, as in Name@1.2.3.',
  oci: 'Name the image by its digest, as in image@sha256:…, since a tag can be moved.',
  git: 'Name a commit, since a branch or a tag can be moved.',
};

const CODES: Record<Launch['pin'], string[]> = {
  exact: [],
  none: ['no_version'],
  latest: ['latest_tag'],
  tag: ['moving_tag'],
  range: ['version_range'],
};

/** Whether a launch runs the same code every time. Of a bridge to a URL, the bridge is what can be pinned. */
export function pinningOf(given: Launch): Omit<LaunchAdvice, 'index' | 'path' | 'alias' | 'line'> {
  const { kind: ecosystem, runner, pin } = given.bridge ?? given;
  const advice = HOW_TO_PIN[ecosystem];
  if (!advice) return { ecosystem, runner, pin, status: 'not-applicable', codes: [], advice: null };
  if (pin === 'exact') return { ecosystem, runner, pin, status: 'pinned', codes: [], advice: null };
  return { ecosystem, runner, pin, status: 'unpinned', codes: [...CODES[pin]], advice };
}
