import { languageNamed } from '../files/languages.ts';
import type { Language, Reading } from './types.ts';

const SIGNS: [Language, RegExp][] = [
  ['javascript', /\brequire\(['"`]|^import .{1,200} from ['"]|\bprocess\.env\b|\b(?:eval|fetch)\(/m],
  ['python', /^(?:import [\w.]+(?:, ?[\w.]+){0,9}(?:$|;| as )|from [\w.]+ import )|\b__import__\(/m],
  ['shell', /^[ \t]{0,40}(?:(?:export )?[A-Za-z_]\w{0,40}=\S|(?:curl|wget|eval|nc|bash) [^\n]{0,200}[-|$])/m],
];

/** An interpreter runs a file of any name. One whose name tells nothing is also read as the code that it resembles. */
export function readUnlabelled(reading: Reading): void {
  const { path, text, wholeFile } = reading;
  if (!wholeFile || languageNamed(path.slice(path.lastIndexOf('.') + 1))) return;
  // With fences it is a document, and their lead decides what they mean.
  if (reading.context.medium === 'manual' || /rules$/.test(path) || /^ {0,3}```/m.test(text)) return;
  for (const [language, sign] of SIGNS) {
    if (sign.test(text)) reading.embed({ language, text, origin: 0, context: { medium: 'program' } });
  }
}
