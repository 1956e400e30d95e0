#!/usr/bin/env node
import { isHookClient } from '@census/guard/hook';
import { loadEntry } from './code-cache.ts';
import { answerHook } from './commands/guard/hook.ts';
import { tuneForScan } from './tuning.ts';

const args = process.argv.slice(2);
const [command, client, ...flags] = args;

// A hook runs before every tool call. Its cache answers before the rest of the program is even loaded.
if (command === 'hook' && isHookClient(client) && !flags.includes('--help') && !flags.includes('-h')) {
  void answerHook(client, flags, async (...request) => loadEntry('late-hook').survey(...request));
} else {
  if (command === 'scan') tuneForScan();
  void loadEntry('main', command).main(args);
}
