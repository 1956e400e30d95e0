import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(([, block]) => block);

/** The arguments of each `census` command in a shell block. */
export function commandsOf(block) {
  return block
    .split(/\n|&&|\|/)
    .map((line) => line.replace(/\s+[#<>].*/, '').trim())
    .filter((line) => line.startsWith('census '))
    .map((line) =>
      [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c).slice(1),
    );
}
