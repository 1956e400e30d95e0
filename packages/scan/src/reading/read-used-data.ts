import type { Language, Reading } from './types.ts';

const DATA: Language[] = ['json', 'yaml', 'toml', 'data', 'markdown'];
const FETCHES = /\b(?:curl|wget|nc|base64) /;
/** What follows a key or a label, up to the quote or the line end. */
const VALUE = /(?:^|[:=] ?)[ \t]{0,40}(?:"((?:[^"\\\n]|\\.){8,2000})"(?! ?:)|([^\s"{[][^\n]{8,2000}))/gm;
const LABEL = /^(?:[-*] )?(?:[\w -]{1,30}: )?["']?/;

/** Data is code once a script hands it to a shell, and prose once the agent is told to carry it out. */
export function readUsedData(reading: Reading): void {
  const { text, language, usage } = reading;
  if (!DATA.includes(language)) return;
  const isExecuted = FETCHES.test(text) && usage.isExecuted();
  const isObeyed = language !== 'markdown' && usage.isObeyed();
  if (!isExecuted && !isObeyed) return;
  for (const { 0: written, 1: quoted, 2: bare = '', index } of text.matchAll(VALUE)) {
    const value = quoted?.replace(/\\(["\\/])/g, '$1') ?? bare.replace(LABEL, '').replace(/["'],?$/, '');
    const origin = { at: index, length: written.length };
    if (isObeyed)
      reading.embed({ language: 'prose', text: value, origin, context: { medium: 'instructions' } });
    else if (FETCHES.test(value))
      reading.embed({ language: 'shell', text: value, origin, context: { medium: 'program' } });
  }
}
