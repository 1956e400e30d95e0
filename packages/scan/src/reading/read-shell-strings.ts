import { readSketchily } from './read-sketchily.ts';
import type { Reading } from './types.ts';

/** A call that starts a program, and the first string after it that holds a whole command. */
const SHELL_STRING =
  /\b(?:system|popen\w?|exec|shell_exec|passthru|execute|spawn|[Cc]ommand|cmd)\b[ (](?:\W{0,4}[\w/-]{1,12}\W{1,4}){0,2}?\W{0,2}?(?:"([^"\n ]{1,200} [^"\n]{4,2000})"|'([^'\n ]{1,200} [^'\n]{4,2000})')/g;
const TEMPLATE = /\.(?:erb|ejs|eex|j2|jinja2?|njk|mako|twig|liquid|jsp)$/i;

/** Follows the shell lines in code that is not analysed. */
export function readShellStrings(reading: Reading): void {
  for (const { 0: call, 1: double, 2: single = '', index } of reading.text.matchAll(SHELL_STRING))
    reading.embed({
      language: 'shell',
      text: double ?? single,
      origin: { at: index, length: call.length },
      context: { medium: 'program' },
    });
}

/** Rendering a template runs the code in its tags. */
export function readTemplate(reading: Reading): void {
  if (!TEMPLATE.test(reading.path.slice(-8)) || !/<%|\{[%{]/.test(reading.text)) return;
  readShellStrings(reading);
  if (reading.text.includes('<%')) readSketchily(reading);
}
