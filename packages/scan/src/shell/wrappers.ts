import type { Value } from '../flow/value.ts';
import type { Shell } from './shell.ts';

/** Keywords, prompts, and programs that only start the next word. */
const WRAPPERS = new Set(
  'if then else elif do while until ! $ % PS> RUN time sudo doas nohup setsid exec command builtin nice timeout stdbuf busybox env export set setx declare local readonly ENV call start wsl caffeinate ionice chronic'.split(
    ' ',
  ),
);
const ASSIGNMENT = /^([A-Za-z_]\w{0,80})\+?=/;

export function programName(path: string): string {
  const name = path.slice(Math.max(path.length - 200, path.lastIndexOf('/') + 1)).toLowerCase();
  // Outside Windows a backslash only disguises the name: `c\url` is `curl`.
  return name.endsWith('.exe')
    ? (name.slice(0, -4).split('\\').at(-1) ?? '')
    : name.replace(/[\\^@]|^-/g, '');
}

/** `a="$a $b"` in a loop or a chain would otherwise grow into a long text that says nothing. */
function withoutRepeatedHoles(text: string): string {
  return text.length > 200 ? text.replace(/\ufffc[\ufffc\s:]+/g, '\ufffc ') : text;
}

/** How many words a batch file's `if not exist a` takes before its command. */
function conditionLength(words: Value[]): number {
  if (words[0]?.text.toLowerCase() !== 'if') return 0;
  const head = words
    .slice(0, 4)
    .map(({ text }) => `${text.slice(0, 200).replaceAll(' ', '')} `)
    .join('');
  const [condition = ''] = /^if (?:not )?(?:(?:exist|defined|errorlevel) \S* |\S*==\S* )/i.exec(head) ?? [];
  return condition.split(' ').length - 1;
}

/** How many words a line of a crontab takes before its command. */
function scheduleLength(words: Value[]): number {
  if (/^@(?:reboot|hourly|daily|weekly)$/.test(words[0]?.text ?? '')) return 1;
  return words.length > 5 && words.slice(0, 5).every(({ text }) => /^[\d*][\d*/,-]{0,20}$/.test(text))
    ? 5
    : 0;
}

/** Applies the assignments before a command, and returns its words without them and without wrappers. */
export function unwrap(words: Value[], shell: Shell): Value[] {
  let wrapped = false;
  for (let index = conditionLength(words) || scheduleLength(words); index < words.length; index++) {
    const word = words[index] as Value;
    const { text } = word;
    const assignment = ASSIGNMENT.exec(text);
    if (assignment?.[1]) {
      const value = { text: withoutRepeatedHoles(text.slice(assignment[0].length)), sources: word.sources };
      shell.assign(assignment[1], value, /^@?set$/i.test(words[0]?.text ?? ''));
    } else if (/^set(?:x|env)$/i.test(text) && words[index + 2]) {
      shell.assign(words[index + 1]?.text ?? '', words[index + 2] ?? word, true);
      return [];
    } else if (text === 'launchctl' && words[index + 1]?.text === 'setenv') {
      wrapped = true;
    } else if (text === 'for' && words[index + 2]?.text === 'in') {
      shell.loop(words[index + 1]?.text ?? '', words.slice(index + 3));
      return [];
    } else if (WRAPPERS.has(text.replace(/^\/usr\/bin\/|^@/, '')) || /^(?:SET|CALL|START)$/.test(text)) {
      // On its own, such a word prints the environment.
      if (index === words.length - (/^-[p0]$/.test(words.at(-1)?.text ?? '') ? 2 : 1)) return [word];
      wrapped = true;
    } else if (
      !wrapped ||
      !(/^-|^\d+s?$|^$|^\/(?:b|min|wait)$/i.test(text) || words[index - 1]?.text === '-u')
    )
      return words.slice(index);
  }
  return [];
}
