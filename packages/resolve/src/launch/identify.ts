import type { Launch, ServerEntry } from '@census/core';
import { oncePerEntry } from '../once.ts';
import { readEntryCommand } from './command.ts';
import { launchOf, modify, type Reading, remote } from './reading.ts';
import { variableModifiers } from './variables.ts';
import { applyDefaults, COMMAND, trim, type Word } from './words.ts';

/** The detail of the modifier on an entry that has both a URL and a command. */
export const COMMAND_BESIDE_URL = 'a command beside the URL';

const wordOf = (text: string, source: number | null): Word => trim(applyDefaults({ text, source }));

/** What an entry starts or connects to, seen through shells, wrappers and bridges. Do not change the result. */
export function identifyLaunch(entry: ServerEntry): Launch {
  return readEntry(entry).launch;
}

export const readEntry = oncePerEntry((entry): Reading => {
  const url = wordOf(entry.url ?? '', null).text;
  const command = wordOf(entry.command ?? '', COMMAND);
  if (command.text === '') return url ? remote(url) : { launch: launchOf('none', null) };
  const args = (entry.args ?? []).map(wordOf);
  const reading = readEntryCommand(command, args);
  const variables = (entry.envNames ?? []).map((name) =>
    entry.projectInPath && name.toUpperCase() === 'PATH' ? { name, value: '.' } : { name },
  );
  modify(reading, variableModifiers(reading, variables));
  if (!url || entry.type === 'stdio' || entry.type === 'local') return reading;
  // Clients differ on which of the two they use, so the command is judged as well.
  const launch = { ...remote(url).launch, bridge: reading.launch.bridge ?? reading.launch };
  launch.modifiers.push({ kind: 'option', detail: COMMAND_BESIDE_URL });
  return { ...reading, launch };
});
