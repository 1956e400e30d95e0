import type { Place, Reading } from '../reading/types.ts';

const ESCAPE = /^[ \t]{0,40}[!%].*/gm;

/** A notebook's cell is Python, but for the lines that `!` hands to a shell. Like a fence, it is a sample. */
export function readCell(reading: Reading, source: string, origin: Place): void {
  const context = { medium: 'program', lead: '' } as const;
  const commands = source.match(ESCAPE)?.map((line) => line.trimStart().slice(1));
  if (commands) reading.embed({ language: 'shell', text: commands.join('\n'), origin, context });
  reading.embed({ language: 'python', text: source.replace(ESCAPE, ''), origin, context });
}
