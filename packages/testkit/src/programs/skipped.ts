import { hasUv } from '../upstreams/packages.ts';

/** Runs once before all tests. */
export function setup(): void {
  if (hasUv()) return;
  if (process.env.CENSUS_TEST_ALL)
    throw new Error('The tests of Python servers need uv and a Python on the PATH.');
  console.warn('Skipped: the tests of Python servers, which need uv and a Python on the PATH.');
}
