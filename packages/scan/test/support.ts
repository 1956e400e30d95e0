import { expect } from 'vitest';
import { scanFiles } from '../src/index.ts';

export type Files = Record<string, string | Uint8Array>;

/** Scans with the speed filters and without, and holds the two to the same result. */
export async function scanBothWays(contents: Files) {
  const files = Object.entries(contents).map(([path, content]) => ({ path, bytes: Buffer.from(content) }));
  const result = await scanFiles(files);
  expect(result, Object.values(contents).join('\n').slice(0, 600)).toEqual(
    await scanFiles(files, { unfiltered: true }),
  );
  return result;
}

/** The rules whose findings stop an install or ask for review. */
export const stoppedBy = ({ findings }) =>
  findings.filter(({ tier }) => tier !== 'notify').map(({ ruleId }) => ruleId);
