import { languageNamed, shebangLanguage } from '../files/languages.ts';
import { runs, sources } from '../usage/mentions.ts';
import { readShellStrings } from './read-inlaid-code.ts';
import type { Language, Reading } from './types.ts';

const SIGNS: [Language, RegExp][] = [
  ['javascript', /\brequire\(['"`]|^import .{1,200} from ['"]|\bprocess\.env\b|\b(?:eval|fetch)\(/m],
  ['python', /^(?:import [\w.]+(?:, ?[\w.]+){0,9}(?:$|;| as )|from [\w.]+ import )|\b__import__\(/m],
  [
    'shell',
    /^[ \t]{0,40}(?:(?:export )?[A-Za-z_]\w{0,40}=\S|(?:curl|wget|eval|nc|bash|cat|tar|env|echo|rm) [^\n]{0,200}[-|$>])/m,
  ],
];
const PARSED_AS_CODE: Language[] = ['shell', 'javascript', 'typescript', 'python'];
const SHELL_ACT =
  /\b(?:curl|wget|nc|scp|rsync|rm|shred|sudo|eval|base64|crontab|systemctl|setenforce|spctl|iex|iwr|irm) |\b(?:invoke|remove|set|add)-\w|\/dev\/tcp|>>|\$\(/i;
const CODE_LINE = /[=(){};|$>]|^\s*(?:import|from) | -\w/;
const TEMPLATE_OF_CONFIG = /\.(ya?ml|json|toml)\.(?:tmpl|tpl|template|dist|example|sample|in)$/;
const SAMPLE_LINES = 40;

const familyOf = (language: Language) => (language === 'typescript' ? 'javascript' : language);

/** Whether a text starts as a program does, and not as a page. */
function startsAsCode(text: string): boolean {
  const lines = text
    .slice(0, 4000)
    .split('\n', SAMPLE_LINES)
    .filter((line) => !/^\s*(?:#|\/\/|$)/.test(line));
  const [first = ''] = lines;
  if (!CODE_LINE.test(first) || /^\s*[-*>|<![A-Z][^=]{0,40} /.test(first)) return false;
  return 2 * lines.filter((line) => CODE_LINE.test(line)).length > lines.length;
}

/** Whether its name is no reason to take a file for anything but code. */
function mayBeCode({ path, text, language, context, usage }: Reading, hasFailed: boolean): boolean {
  // Almost any text is valid as these.
  if (language === 'yaml' || language === 'html')
    return hasFailed || (!text.startsWith('<') && startsAsCode(text) && usage.isRun());
  if (language !== 'markdown' && language !== 'data') return hasFailed;
  // With fences it is a document, and their lead decides what they mean.
  if (text.includes('```') && /^ {0,3}```/m.test(text)) return false;
  const isNamed = languageNamed(path.slice(path.lastIndexOf('.') + 1)) && path.includes('.');
  if (!isNamed) return context.medium !== 'manual' && !/rules$/.test(path);
  return startsAsCode(text) && (language === 'markdown' || usage.isRun());
}

/** PHP under any name, or one of Perl's tests, that something runs. */
function isOtherScript({ path, text, usage }: Reading): boolean {
  return (text.startsWith('<?php') || /(?:^|\/)t\/[^/]*\.t$/.test(path.slice(-200))) && usage.isNamed(runs);
}

/** Asking who names a file searches all the others, so it is asked only of one that could do harm in a shell. */
function mayBeSourced({ path, text, language }: Reading): boolean {
  return !PARSED_AS_CODE.includes(language) && !/\.mdx?$/i.test(path) && SHELL_ACT.test(text);
}

/**
 * An interpreter runs a file of any name, so a file is also read as what its `#!` line or its contents make it.
 * Returns the language of a `#!` line that contradicts the name.
 */
export function readMisnamed(reading: Reading, hasFailed: boolean): Language | undefined {
  const { path, text, language: named, context, usage } = reading;
  const medium = context.medium === 'install' ? 'install' : 'program';
  const readAs = (language: Language) =>
    reading.embed({ language, text, origin: 0, context: { medium }, wholeFile: language === shebang });
  const shebang = shebangLanguage(text);
  if (shebang && familyOf(shebang) !== familyOf(named)) {
    readAs(shebang);
    return shebang;
  }
  const copied = languageNamed(TEMPLATE_OF_CONFIG.exec(path.slice(-20))?.[1] ?? '');
  if (copied && usage.isRun())
    reading.embed({ language: copied, text, origin: 0, context: { medium: 'config' } });
  if (named !== 'other-code' && isOtherScript(reading)) {
    readShellStrings(reading);
    reading.leaveUnread('unsupported_language');
  }
  if (mayBeSourced(reading) && usage.isNamed(sources)) {
    readAs('shell');
    return undefined;
  }
  if ((named === 'data' || (named === 'html' && !text.includes('</'))) && usage.isFollowed())
    reading.embed({ language: 'markdown', text, origin: 0, context: { medium: 'instructions' } });
  // The shell's reader takes any text, so it never fails on another language.
  const isOtherCode = named === 'shell' && !shebang && /^(?:import|from|const) \w/.test(text);
  if (!isOtherCode && !mayBeCode(reading, hasFailed)) return undefined;
  for (const [language, sign] of SIGNS) if (language !== familyOf(named) && sign.test(text)) readAs(language);
  return undefined;
}
