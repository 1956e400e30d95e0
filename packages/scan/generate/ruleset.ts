import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '@census/core';

/** These record or name a result, and have no part in making it. */
const NO_RULES = /^(?:evidence|config|generated)\//;

/** The text of `src/generated/ruleset.json`: a digest of the rules, their readers and the classifier's weights. */
export function rulesetRecord(src: string): string {
  const files = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(?:ts|json)$/.test(path) && !NO_RULES.test(path))
    .map((path) => [path, readFileSync(join(src, path), 'utf8').replaceAll('\r\n', '\n')]);
  return `${JSON.stringify({ sources: digestOf(Object.fromEntries(files)) })}\n`;
}
