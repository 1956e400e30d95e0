import { readGyp } from '../data/read-gyp.ts';
import { readIni } from '../data/read-ini.ts';
import { readHtml } from '../markdown/read-html.ts';
import { readMarkdown } from '../markdown/read-markdown.ts';
import { readComments, readPrinted } from '../prose/prose-in-code.ts';
import { readProse } from '../prose/read-prose.ts';
import { readShell } from '../shell/read-shell.ts';
import { codeNeedsParsing } from './needs-parsing.ts';
import { readShellStrings } from './read-inlaid-code.ts';
import { readShownSketchily } from './read-sketchily.ts';
import type { Language, Reader, Reading } from './types.ts';

const MIN_GENERATED_NAMES = 20;

function readObfuscation(reading: Reading): void {
  const generated = [...reading.text.matchAll(/\b_0x[\da-f]{4,6}\b/g)];
  const names = new Set(generated.map(([name]) => name)).size;
  if (names >= MIN_GENERATED_NAMES)
    reading.observe('obfuscation', { names }, { at: generated[0]?.index ?? 0, length: 7 });
}

/** Code that runs is always parsed. A sample in a document is parsed when there may be something in it. */
function onDemand(isOfNote: (text: string) => boolean, load: () => Promise<Reader>): Reader {
  return (reading) => {
    const isSample = reading.context.lead !== undefined;
    if (isSample && !reading.unfiltered && !isOfNote(reading.text)) return undefined;
    return reading.wholeFile || reading.language === 'json' || reading.mayParse()
      ? load().then((read) => read(reading))
      : undefined;
  };
}

function withComments(reader: Reader): Reader {
  return (reading) => {
    if (reading.wholeFile) {
      readComments(reading);
      readPrinted(reading);
      readObfuscation(reading);
    }
    return reader(reading);
  };
}

const javascript = withComments(
  onDemand(codeNeedsParsing, async () => (await import('../javascript/read-javascript.ts')).readJavaScript),
);
const config = onDemand(
  () => true,
  async () => (await import('../data/read-config.ts')).readConfig,
);

export const READERS: Record<Language, Reader> = {
  markdown: readMarkdown,
  prose: readProse,
  html: readHtml,
  shell: withComments(readShell),
  javascript,
  typescript: javascript,
  python: withComments(
    onDemand(codeNeedsParsing, async () => (await import('../python/read-python.ts')).readPython),
  ),
  json: withComments(config),
  toml: withComments(config),
  yaml: withComments(config),
  ini: withComments(readIni),
  gyp: withComments(readGyp),
  'other-code': withComments((reading) => {
    if (!reading.wholeFile) return readShownSketchily(reading);
    readShellStrings(reading);
    reading.leaveUnread('unsupported_language');
  }),
  data: withComments(() => {}),
};
