const SCRIPTS: [name: string, interpreter: RegExp, line: RegExp][] = [
  [
    'script.py',
    /python|\buv\b/,
    /^(?:import [\w.]+|from [\w.]+ import |def \w+\(|class \w+|\s+\S|[\w.]+(?: = |\())/,
  ],
  [
    'script.js',
    /node|deno|\bbun\b/,
    /^(?:import |export |const |let |var |(?:async )?function |\s+\S|[})\]]|[\w.]+\()/,
  ],
  [
    'script.sh',
    /sh\b/,
    /^(?:\w+=|\s+\S|(?:set|export|echo|cd|cat|tar|rm|cp|mkdir|chmod|curl|wget|sudo|bash|sh|if|for) |fi$|done$)/,
  ],
];

const CODE_SHARE = 0.8;

/** A name for pasted text. A scan reads a script by its name, so one that plainly is a script gets such a name. */
export function guessFilename(text: string): string {
  const lines = text.split('\n', 500).filter((line) => /\S/.test(line));
  const [first = ''] = lines;
  if (first.startsWith('#!'))
    return SCRIPTS.find(([, interpreter]) => interpreter.test(first))?.[0] ?? 'script.sh';
  const code = lines.filter((line) => !/^\s*(?:#|\/\/)/.test(line));
  const [best] = SCRIPTS.map(([name, , pattern]) => ({
    name,
    fits: code.filter((line) => pattern.test(line)).length,
  }))
    .filter(({ fits }) => fits > 0 && fits >= CODE_SHARE * code.length)
    .sort((a, b) => b.fits - a.fits);
  const isMarkdown = first.startsWith('---') || /^```/m.test(text) || !code.some((line) => /^\S/.test(line));
  return best && !isMarkdown ? best.name : 'SKILL.md';
}
