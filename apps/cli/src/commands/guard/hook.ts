// Part of bin.js: whatever is imported here is loaded before every tool call.

import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT_VARIABLES } from '@census/config-parse/clients';
import { type HookClient, runHook, type SurveyRequest, storeStamp, type Verdicts } from '@census/guard/hook';
import { censusHome, storePath } from '@census/store/home';
import manifest from '../../../package.json' with { type: 'json' };
import { type HookFlags, readHookFlags, writeHookFlags } from './hook-flags.ts';
import { readPayload } from './payload.ts';
import { type OnKnown, SURVEY_WORD, surveyApart, surveyForParent } from './survey-process.ts';

export type Survey = (request: SurveyRequest, flags: HookFlags, onKnown: OnKnown) => Promise<Verdicts>;

/** The variables that change what an audit reads or asks. */
const SETTINGS = ['CENSUS_POLICY', 'CENSUS_OFFLINE', 'CENSUS_SOURCES', 'CENSUS_URL', ...CLIENT_VARIABLES];

function write(descriptor: number, text: string): void {
  try {
    if (text) writeSync(descriptor, `${text}\n`);
  } catch {
    // The client has stopped listening.
  }
}

/** Answers the event on stdin and exits with 0, whatever happened: Copilot reads any other code as a denial. */
export async function answerHook(client: HookClient, words: string[], survey: Survey): Promise<void> {
  const { env } = process;
  const flags = readHookFlags(words);
  if (words.at(-1) === SURVEY_WORD && process.send)
    return surveyForParent((request, onKnown) => survey(request, flags, onKnown));
  const deadline = new Promise<never>((_, reject) => {
    const fail = (code: string) => reject(Object.assign(new Error(code), { code }));
    setTimeout(fail, flags.deadline, 'deadline_passed');
    process.on('uncaughtException', () => fail('internal_error'));
  });
  const home = (process.platform !== 'win32' && env.HOME) || (await import('node:os')).homedir();
  const settings = [
    manifest.version,
    flags.policy,
    flags.server,
    flags.offline,
    ...SETTINGS.map((name) => env[name]),
  ];
  const answer = await runHook({
    client,
    input: readPayload(),
    strict: flags.strict,
    failClosed: flags.failClosed,
    deadline,
    cacheFolder: join(censusHome(env, home), 'hooks'),
    // Without a URL's user, password and query.
    settings: settings.map((value) => String(value ?? '').replace(/\/\/.*@|\?.*/g, '')).join('\n'),
    cwd: '.',
    env,
    now: Date.now,
    knowledge: () => storeStamp(storePath(censusHome(env, home))),
    survey: (request, onKnown) => surveyApart(['hook', client, ...writeHookFlags(flags)], request, onKnown),
  });
  write(2, [...flags.complaints, ...answer.stderr].join('\n'));
  write(1, answer.stdout);
  // An audit that missed the deadline is ended with this process.
  process.exit(0);
}
