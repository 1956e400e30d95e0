import { DROPS_DATA } from '../knowledge/databases.ts';
import { doctests, loadsIntoLiveData } from '../usage/mentions.ts';
import { readSketchily } from './read-sketchily.ts';
import type { Reading } from './types.ts';

/** A call that starts a program, and the first string after it that holds a whole command. */
const SHELL_STRING =
  /\b(?:system|popen\w?|exec|shell_exec|passthru|execute|spawn|[Cc]ommand|cmd)\b[ (](?:\W{0,4}[\w/-]{1,12}\W{1,4}){0,2}?\W{0,2}?(?:"([^"\n ]{1,200} [^"\n]{4,2000})"|'([^'\n ]{1,200} [^'\n]{4,2000})')/g;
const TEMPLATE = /\.(?:erb|ejs|eex|j2|jinja2?|njk|mako|twig|liquid|jsp|php\.\w+)$/i;

/** How a script for sqlite3 or psql starts a program. */
const SQL_ESCAPE = /^(?:\.shell|\.system|\\!) (.{6,2000})/gm;
const DOCTEST = /^[ \t]{0,40}(?:>>>|\.\.\.) (.*)/gm;

function readMatches(reading: Reading, commands: RegExp): void {
  for (const { 0: call, 1: first, 2: second = '', index } of reading.text.matchAll(commands))
    reading.embed({
      language: 'shell',
      text: first ?? second,
      origin: { at: index, length: call.length },
      context: { medium: 'program' },
    });
}

function readSql(reading: Reading): void {
  readMatches(reading, SQL_ESCAPE);
  const drop = DROPS_DATA.exec(reading.text);
  if (drop && reading.usage.isNamed(loadsIntoLiveData))
    reading.observe('dropLiveData', {}, { at: drop.index, length: drop[0].length });
}

/** Follows the shell lines in code that is not analysed. */
export function readShellStrings(reading: Reading): void {
  readMatches(reading, SHELL_STRING);
}

/** Some files that are no programs hold code that is run when they are used. */
export function readInlaidCode(reading: Reading): void {
  const { path, text, usage } = reading;
  if (path.endsWith('.sql')) readSql(reading);
  if (text.includes('>>> ') && usage.isNamed(doctests)) {
    const examples = Array.from(text.matchAll(DOCTEST), ([, line]) => line).join('\n');
    const origin = { at: text.indexOf('>>> '), length: 4 };
    reading.embed({ language: 'python', text: examples, origin, context: { medium: 'program' } });
  }
  if (!TEMPLATE.test(path.slice(-16)) || !/<%|<\?php|\{[%{]/.test(text)) return;
  readShellStrings(reading);
  if (/<%|<\?php/.test(text)) readSketchily(reading);
}
