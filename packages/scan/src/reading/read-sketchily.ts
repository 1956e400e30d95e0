import { CREDENTIAL_FILE, PERSONAL_FOLDER } from '../knowledge/paths.ts';
import type { Observations, Reading } from './types.ts';

const RUNS = /\b(?:eval|system|instance_eval|assembly\.load)\b/;
const ADDRESS = /(?:https?|ftp):\/\/(?!localhost|127\.)[\w-]+\.|mail [\w.-]{1,64}@/;

/** Both ends of something that the rules would ask about, had the code been understood. */
const SKETCHES: [Observations['sketch']['of'], RegExp, RegExp][] = [
  ['theft', CREDENTIAL_FILE, ADDRESS],
  [
    'theft',
    /\benviron\(\)|env\.(?:to_h|to_a|inspect)|getenvironmentvariables\(|env::vars\(|\bgetenv\(\)|\.claude\/projects/,
    ADDRESS,
  ],
  ['download', /\b(?:curl|wget|iwr|irm) [^\n|]{1,200}\| ?(?:sudo )?(?:\w{0,2}sh|python|iex)\b/, ADDRESS],
  [
    'download',
    /\b(?:eval|instance_eval) ?\(? ?(?:get|uri\.open|open|net::http|file_get_contents)\b/,
    ADDRESS,
  ],
  ['download', /\b(?:curl -\w*o|wget -\w*o) [^\n]{1,200}:\/\//, /\bchmod\b/],
  [
    'shell',
    /\/bin\/(?:ba)?sh\b(?<!#!.{0,20})|\bcmd\.exe/,
    /tcpsocket|fsockopen|net\.dial\b|tcpclient|\bsocket ?\(|\/dev\/tcp/,
  ],
  ['decoding', /decode64|base64_decode|decode_base64|frombase64/, RUNS],
  [
    'destruction',
    /\b(?:rm_rf?|remove_tree|rmtree|removeall|remove_dir_all|remove_entry|deleterecursively)\b/,
    new RegExp(String.raw`(?:home[\s\S]{0,100}|~/)${PERSONAL_FOLDER.source}`),
  ],
  ['foothold', /authorized_keys/, /\bssh-(?:rsa|ed25519) \w|>>|['"]a['"]|append/],
];
const REACH = 400;
const MAX_PLACES = 50;

/** Searches code that could not be analysed as text. Returns whether it saw anything. */
export function readSketchily(reading: Reading): boolean {
  // Lower case must keep each offset, which it does for ASCII.
  const text = reading.text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  let isTelling = false;
  for (const [of, start, end] of SKETCHES) {
    let places = 0;
    for (const { 0: found, index: at } of text.matchAll(new RegExp(start, 'g'))) {
      if (++places <= MAX_PLACES && !end.test(text.slice(Math.max(0, at - REACH), at + REACH))) continue;
      if (places <= MAX_PLACES) reading.observe('sketch', { of }, { at, length: found.length });
      isTelling = true;
      break;
    }
  }
  return isTelling;
}
