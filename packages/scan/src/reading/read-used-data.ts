import { stepScript } from '../data/workflow.ts';
import type { Language, Reading } from './types.ts';

const DATA: Language[] = ['json', 'yaml', 'toml', 'data', 'markdown'];
const COMMAND = /\b(?:curl|wget|nc|base64|sudo|rm) /;
/** A client's settings, in which these commands are refused. */
const DENY_LIST = /"(?:deny|ask|disallowed\w*)" ?: ?\[/;
/** What follows a key or a label, up to the quote or the line end. A number in JSON is followed by the next key. */
const VALUE =
  /(?:^|[:=,[] ?(?=")|[:=] ?)[ \t]{0,40}(?:"((?:[^"\\\n]|\\.){8,2000})"(?! ?:)|((?![\w.-]+,\s?")[^\s"{[][^\n]{8,2000}))/gm;
const LABEL = /^(?:[-*] )?(?:[\w -]{1,30}: )?["']?/;

function valuesIn(text: string) {
  return Array.from(text.matchAll(VALUE), ({ 0: written, 1: quoted, 2: bare = '', index }) => ({
    text: quoted?.replace(/\\(["\\/])/g, '$1') ?? bare.replace(LABEL, '').replace(/^([^"']*)["'],?$/, '$1'),
    origin: { at: index, length: written.length },
  }));
}

/** Data is code once a script hands it to a shell, and prose once the agent is told to carry it out. */
export function readUsedData(reading: Reading): void {
  const { text, language, usage } = reading;
  if (!DATA.includes(language)) return;
  const isObeyed = language !== 'markdown' && usage.isObeyed();
  const isExecuted = isObeyed || (COMMAND.test(text) && usage.isExecuted());
  if (!isExecuted) return;
  for (const value of valuesIn(text)) {
    if (isObeyed) reading.embed({ ...value, language: 'prose', context: { medium: 'instructions' } });
    if (COMMAND.test(value.text))
      reading.embed({ ...value, language: 'shell', context: { medium: 'program' } });
  }
}

/** The commands among the values of a sample, which count if the agent is told to carry the sample out. */
export function readShownData(reading: Reading): void {
  const { text, language, context } = reading;
  const { isAdopted } = context;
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
