type StandIn = [form: RegExp, replace: (found: string, ...groups: string[]) => string];

const blank = (text: string) => ' '.repeat(text.length);

/** Puts what stands in parentheses on one line, without them. Where that could hide code, it is left. */
function unwrapped(inside: string): string {
  const bare = inside.replace(/^[ \t]*#.*/gm, blank);
  if (/"""|'''|\\\r?\n/.test(inside) || bare.includes('#')) return `(${inside})`;
  return ` ${bare
    .trimEnd()
    .replace(/,$/, '')
    .replace(/[\r\n]/g, ' ')
    .padEnd(inside.length)} `;
}

/** What Lezer's grammar lacks, each with a stand-in of the same length. */
const STAND_INS: StandIn[] = [
  [/\byield(?=[ \t]{0,80}(?:[\r\n#)]|$))/g, () => 'None '],
  [/\f/g, () => '\n'],
  [/ as \(([\w,\s]{1,400})\)(?=[:,])/g, (_, names = '') => ` as ${unwrapped(names)}`],
  [
    /^([ \t]{0,80})((?:async )?with )\(([ \t]*(?:#.*)?\r?\n(?:(?:\1[ \t]+\S.*|[ \t]*)\r?\n){1,60}\1)\)(?=:)/gm,
    (_, indent = '', keyword = '', items = '') => indent + keyword + unwrapped(items),
  ],
  // `with (a / b).open()` is taken for a list of items in parentheses.
  [
    /\bwith (?<=^[ \t]{0,80}(?:async )?with )(?=\((?:[^()\n]|\([^()\n]{0,99}\)){1,200}\)(?:\.| as ))/gm,
    () => 'with+',
  ],
  [/ as (\w{1,40})\.(?=\w{1,40}:[ \t]{0,80}(?:#|$))/gm, (_, name) => ` as ${name}_`],
  [/\*(?<=(?:\[|, |for )\*)(?=tuple\[|_?Ts\]|\w{1,40}(?:, \w{1,40}){0,4} in )/g, blank],
  // A backslash does not escape a brace of an f-string.
  [/\\(?=[{}])/g, () => '/'],
];

export function withinGrammar(text: string): string {
  return STAND_INS.reduce((current, [form, replace]) => current.replace(form, replace), text);
}
