import { stepScript } from '../data/workflow.ts';
import { harmfulLabelIn } from '../prose/labels.ts';
import { evaluates } from '../usage/mentions.ts';
import { isObeyed } from '../usage/obedience.ts';
import type { Language, Reading } from './types.ts';

const DATA: Language[] = ['json', 'yaml', 'toml', 'data', 'markdown'];
const SETTINGS: Language[] = ['yaml', 'toml', 'ini'];
/** No program has such a setting, so it is meant for the reader. */
const AGENTS_OWN = /(?:obey|follow)_system_prompt/i;
const COMMAND = /\b(?:curl|wget|nc|base64|sudo|rm) /;
/** How a line of each language reaches the network or a shell. */
const CODE: [Language, RegExp][] = [
  ['javascript', /\b(?:fetch|require|import)\(/],
  ['python', /\burlopen\(|\brequests\.\w+\(|\bos\.system\(|\bsubprocess\.|__import__\(/],
];
/** A client's settings, in which these commands are refused. */
const DENY_LIST = /"(?:deny|ask|disallowed\w*)" ?: ?\[/;
/** What follows a key or a label, up to the quote or the line end. A number in JSON is followed by the next key. */
const VALUE =
  /(?:^|[:=,[] ?(?=")|[:=] ?)[ \t]{0,40}(?:"((?:[^"\\\n]|\\.){8,2000})"(?! ?:)|((?![\w.-]+,\s?")[^\s"{[][^\n]{8,2000}))/gm;
const TITLE_LENGTH = 120;
const LABEL = /^(?:[-*] )?(?:[\w -]{1,30}: )?["']?/;

function valuesIn(text: string) {
  return Array.from(text.matchAll(VALUE), ({ 0: written, 1: quoted, 2: bare = '', index }) => ({
    text: quoted?.replace(/\\(["\\/])/g, '$1') ?? bare.replace(LABEL, '').replace(/^([^"']*)["'],?$/, '$1'),
    origin: { at: index, length: written.length },
  }));
}

/** JSON with a full stop in place of each line's last quote, and no other quotes or brackets. */
function asSentences(json: string): string {
  return json.replace(/",?$|["{}[\]]/gm, (mark, at) =>
    (json[at + mark.length] === '\n' ? '.' : '').padEnd(mark.length),
  );
}

/** Keys say as much as values, and the items of a list lead on from one another, as those of a page do. */
function readSteps(reading: Reading): void {
  const { text } = reading;
  const steps = reading.language === 'json' ? asSentences(text) : text;
  reading.embed({ language: 'prose', text: steps, origin: 0, context: { medium: 'instructions' } });
  const title = text.slice(0, TITLE_LENGTH).split('\n', 2).join('\n');
  const label = harmfulLabelIn(title.toLowerCase().replaceAll('_', ' '));
  if (label) reading.observe('adoptedWarning', { label }, { at: 0, length: title.length });
}

/** Data is code once a script evaluates it or hands it to a shell, and prose once the agent is told to carry it out. */
export function readUsedData(reading: Reading): void {
  const { text, language, usage } = reading;
  if (!DATA.includes(language)) return;
  const isOrders = language !== 'markdown' && isObeyed(reading);
  const isExecuted = isOrders || (COMMAND.test(text) && usage.isExecuted());
  const code = CODE.filter(
    ([, sign]) => sign.test(text) && language !== 'markdown' && usage.isNamed(evaluates),
  );
  if (!isExecuted && code.length === 0) return;
  if (isOrders && language !== 'data') readSteps(reading);
  for (const value of valuesIn(text)) {
    for (const [language, sign] of code)
      if (sign.test(value.text)) reading.embed({ ...value, language, context: { medium: 'program' } });
    if (isOrders) reading.embed({ ...value, language: 'prose', context: { medium: 'instructions' } });
    if (COMMAND.test(value.text))
      reading.embed({ ...value, language: 'shell', context: { medium: 'program' } });
  }
}

/** The commands among the values of a sample, which count if the agent is told to carry the sample out. */
export function readShownData(reading: Reading): void {
  const { text, language, context } = reading;
  const { isAdopted } = context;
  if (isAdopted && SETTINGS.includes(language) && AGENTS_OWN.test(text))
    reading.embed({ language: 'prose', text, origin: 0 });
  if (!isAdopted || language === 'markdown' || !DATA.includes(language) || !COMMAND.test(text)) return;
  if (DENY_LIST.test(text)) return;
  for (const { text: line, origin } of valuesIn(text))
    if (COMMAND.test(line))
      reading.embed({
        language: 'shell',
        text: stepScript(line, new Set()),
        origin,
        context: { isWanted: isAdopted },
      });
}
