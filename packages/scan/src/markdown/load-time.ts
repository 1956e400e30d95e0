import type { Reading } from '../reading/types.ts';

const MARKER = /(?<=(?<![\w`])!`)[^`]{2,4000}(?=`)|(?<=^[ \t]{0,8}```!\n)[^`]{2,20000}/gm;

/** Claude Code runs !`command` as it loads a skill or a command, even inside a fence or a comment. */
export function readLoadTimeCommands(reading: Reading): void {
  const { text, wholeFile, context, usage } = reading;
  if (!wholeFile || context.medium !== 'instructions' || !(text.includes('!`') || text.includes('`!')))
    return;
  if (usage.role !== undefined) return;
  for (const { 0: command, index } of text.matchAll(MARKER))
    reading.embed({
      language: 'shell',
      text: command,
      origin: index,
      context: { medium: 'automatic', atLoad: true },
    });
}
