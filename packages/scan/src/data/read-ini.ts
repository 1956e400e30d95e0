import type { Reading } from '../reading/types.ts';

const SETTING =
  /^[ \t]{0,40}(?:export |--?)?["']?([\w@/:.-]{1,120})["']?[ \t]{0,9}[= ][ \t]{0,9}(?:\n[ \t]{1,40}(?=http))?["']?([^\n"']{1,2000})/gm;
/** Values that git, systemd or a desktop runs as a command. */
const COMMAND =
  /^[ \t]{0,40}(?:fsmonitor|sshCommand|pager|Exec(?:Start\w{0,4})?)[ \t]{0,9}=[ \t]{0,9}(?:"(.{6,2000})"$|(.{6,2000}))/gm;

/** Reads dotenv files, `.npmrc`, `pip.conf` and the options of `requirements.txt`. */
export function readIni(reading: Reading): void {
  for (const { 0: line, 1: key = '', 2: written = '', index } of reading.text.matchAll(SETTING)) {
    const name = key === 'i' ? 'index-url' : key === 'f' ? 'find-links' : key.replace(/(?<=-url):$/, '');
    const value = written.trim();
    const place = { at: index, length: line.length };
    reading.observe('variable', { name, value }, place);
    reading.observe('credential', { name, value }, place);
  }
  if (!reading.wholeFile) return;
  for (const { 0: line, 1: quoted, 2: bare = '', index } of reading.text.matchAll(COMMAND)) {
    const origin = { at: index, length: line.length };
    reading.embed({ language: 'shell', text: quoted ?? bare, origin, context: { medium: 'program' } });
  }
}
