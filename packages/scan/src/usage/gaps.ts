import type { SkipReason } from '@census/core/scan';
import type { SourceFile } from '../files/classify.ts';
import { CREDENTIAL_FILE } from '../knowledge/paths.ts';

/** Both ends of something that the rules would ask about, had the code been understood. */
const TELLING_PAIRS: [RegExp, RegExp][] = [
  [CREDENTIAL_FILE, /:\/\/|socket/],
  [/\b(?:curl|wget|iwr|irm)\b/, /\| ?(?:sudo )?(?:\w{0,2}sh|python|iex)\b/],
  [/\/bin\/(?:ba)?sh\b|\bcmd\.exe|\/dev\/tcp/, /socket|\bdial\b|tcpclient|\/dev\/tcp/],
  [
    /decode64|base64_decode|frombase64|open-uri|uri\.open|file_get_contents/,
    /\b(?:eval|system|assembly\.load)\b ?\(/,
  ],
  [/\benviron\(\)|env\.to_h|getenvironmentvariables\(|env::vars\(|system\.getenv\(\)/, /:\/\//],
];

/** Why a file that was not fully understood counts as unread. One that nothing runs counts only if it looks wrong. */
export function gapOf({ text, usage }: SourceFile, gap: SkipReason): SkipReason {
  // Padding a page until a limit is reached must not hide the rest of it.
  if (gap === 'limit_reached' || usage.role === undefined || usage.isRun()) return gap;
  const lower = text.toLowerCase();
  return TELLING_PAIRS.some((pair) => pair.every((sign) => sign.test(lower))) ? gap : 'searched_as_text';
}
