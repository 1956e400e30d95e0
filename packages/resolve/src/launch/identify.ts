import { type Launch, processOf } from '@census/core';
import { frozen, oncePerEntry } from '../once.ts';
import { readEntryCommand } from './command.ts';
import type { LaunchInput } from './input.ts';
import { isPastedToken, withoutPastedTokens } from './pasted-tokens.ts';
import { launchOf, type Reading, remote } from './reading.ts';
import { applyVariables } from './variables.ts';
import { applyDefaults, COMMAND, trim, type Word } from './words.ts';

/** The detail of the modifier on an entry that has both a URL and a command. */
export const COMMAND_BESIDE_URL = 'a command beside the URL';

const wordOf = (text: string, source: number | null): Word => trim(applyDefaults({ text, source }));

/**
 * What a command starts or a URL connects to, seen through shells, wrappers and bridges. The result is frozen.
 *
 * @example
 * identifyLaunch({ command: 'npx', args: ['-y', 'notes-mcp@1.2.0'] });
 * // { kind: 'npm', target: 'notes-mcp', version: '1.2.0', pin: 'exact', runner: 'npx', modifiers: [] }
 */
export function identifyLaunch(entry: LaunchInput): Launch {
  return readEntry(entry).launch;
}

/** `written` is the launch with any key that stands where a package belongs. Only digests may read it. */
export const readEntry = oncePerEntry((entry): Reading & { written: Launch } => {
  const reading = readAfresh(entry);
  const written = frozen(reading.launch);
  const unknown = isPastedToken(written) ? 'pasted_token' : reading.unknown;
  return { ...reading, unknown, written, launch: frozen(withoutPastedTokens(written)) };
});

function readAfresh(entry: LaunchInput): Reading {
  const url = wordOf(entry.url ?? '', null).text;
  const command = wordOf(entry.command ?? '', COMMAND);
  if (command.text === '') return url ? remote(url) : { launch: launchOf('none', null) };
  const args = (entry.args ?? []).map(wordOf);
  const reading = readEntryCommand(command, args);
  const variables = (entry.envNames ?? []).map((name) =>
    entry.projectInPath && name.toUpperCase() === 'PATH' ? { name, value: '.' } : { name },
  );
  applyVariables(reading, variables);
  if (!url || entry.type === 'stdio' || entry.type === 'local') return reading;
  // Clients differ on which of the two they use, so the command is judged as well.
  const launch = { ...remote(url).launch, bridge: processOf(reading.launch) };
  launch.modifiers.push({ kind: 'option', detail: COMMAND_BESIDE_URL });
  return { ...reading, launch };
}
