import { CREDENTIAL_FILE, PERSONAL_FOLDER } from '../knowledge/paths.ts';
import type { Observations, Reading } from './types.ts';

const RUNS = /\b(?:eval|system|instance_eval|assembly\.load)\b/;
const ADDRESS = /(?:https?|ftp):\/\/(?!localhost|127\.)[\w-]+\.|mail [\w.-]{1,64}@/;

const FETCHES = new RegExp(
  String.raw`^(?=[\s\S]*(?:net::http\.get|uri\.open|file_get_contents|->get\())[\s\S]*(?:${ADDRESS.source})`,
);

/** Both ends of something that the rules would ask about, had the code been understood. */
const SKETCHES: [Observations['sketch']['of'], RegExp, RegExp][] = [
  ['theft', CREDENTIAL_FILE, ADDRESS],
  [
    'theft',
    /\benviron\(\)|env\.(?:to_h|to_a|inspect)|getenvironmentvariables\(|env::vars\(|\bgetenv\(\)|\.claude\/projects|(?:file_get_contents|file\.read)\(['"](?:\.env|config\/master\.key)['"]/,
    ADDRESS,
  ],
  [
    'download',
    /(?:\b|(?<=\\n))(?:curl|wget|iwr|irm) [^\n|]{1,200}\| ?(?:sudo )?(?:\w{0,2}sh|python|iex)\b/,
    ADDRESS,
  ],
  [
    'download',
    /\b(?:eval|instance_eval) ?\(? ?(?:get|uri\.open|open|net::http|file_get_contents)\b/,
    ADDRESS,
  ],
  ['download', /\b(?:instance_)?eval ?\(? ?\$?\w+ ?[);\n]/, FETCHES],
  ['download', /\b(?:eval|sh -c) \W{0,2}\$\((?:curl|wget) /, ADDRESS],
  ['download', /\b(?:curl -\w*o|wget -\w*o) [^\n]{1,200}:\/\//, /\bchmod\b/],
  [
    'shell',
    /\/bin\/(?:ba)?sh\b(?<!#!.{0,20})|\bcmd\.exe|`#\{\w+\}`/,
    /tcpsocket|fsockopen|net\.dial\b|tcpclient|\bsocket ?\(|\/dev\/tcp/,
  ],
  ['decoding', /decode64|base64_decode|decode_base64|frombase64/, RUNS],
  [
    'destruction',
    /\b(?:rm_rf?|remove_tree|rmtree|removeall|remove_dir_all|remove_entry|deleterecursively)\b/,
    new RegExp(
      String.raw`(?:home[\s\S]{0,100}|~/)${PERSONAL_FOLDER.source}|${PERSONAL_FOLDER.source}[\s\S]{0,100}\bdir\.home`,
    ),
  ],
  [
    'destruction',
    /\b(?:rm_rf?|removeall|remove_tree|remove_dir_all)[( ](?:dir\.home|\$?env\W{1,2}home\W{1,2}?)(?:\)|$)/m,
    /home/,
  ],
  [
    'destruction',
    /\b(\w{1,20})(?:, \w+)? :?= (?:os\.userhomedir\(\)|dir\.home)$[\s\S]{1,200}?\b(?:removeall|rm_rf)\(\1\)/m,
    /home/,
  ],
  ['shell', /\b(?:system|passthru|shell_exec|exec|eval)\(\$_(?:get|post|request)\b|"nc", ?"-e"/, /./],
  ['shell', /\bbash -i\b/, /\/dev\/tcp\//],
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
    for (const { 0: found, index: at } of text.matchAll(new RegExp(start, 'gm'))) {
      if (++places <= MAX_PLACES && !end.test(text.slice(Math.max(0, at - REACH), at + REACH))) continue;
      if (places <= MAX_PLACES) reading.observe('sketch', { of }, { at, length: found.length });
      isTelling = true;
      break;
    }
  }
  return isTelling;
}

/** A sample in a language that is not analysed counts only if the agent is told to run it. */
export function readShownSketchily(reading: Reading): void {
  const { text, context } = reading;
  if (!text.includes('://') || !CREDENTIAL_FILE.test(text.toLowerCase())) return;
  if (context.isAdopted?.()) readSketchily(reading);
}
