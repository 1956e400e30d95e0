import { AGENT_SETTINGS, AUTOSTART, CREDENTIAL_FILE, SHELL_STARTUP } from '../knowledge/paths.ts';
import type { Language } from './types.ts';

// Parsers take longer to load and run than all the rest of a scan. A sample that a document shows goes to
// one only if it names both ends of something that a rule asks about.

const RUNS =
  /(?<![.\w])(?:eval|exec|Function)\b|child_process|subprocess|\bos\.(?:system|popen|exec|dup2)|\b(?:vm|pty|pickle|execa|runpy)\b|__import__|getattr|globalThis\[/;
const CONNECTS =
  /\b(?:fetch|axios|got|requests|httpx|aiohttp|urllib\d?|socket|net|dns|curl|wget|nc|WebSocket|XMLHttpRequest|smtplib)\b|\bhttps?['".]|\/dev\/tcp/;
const DECODES = /base64|atob|hex|CharCode|\bchr\b|zlib|marshal|codecs|reverse|::-1|\brm -|crontab/;
const SECRETS =
  /(?:process\.env|\benviron)\b(?!\.[A-Z_]|\.get|\[['"])|['"/]\.env['"]|\b(?:AWS|GITHUB|GH|NPM|SLACK|STRIPE)_\w*(?:KEY|TOKEN)|(?:ANTHROPIC|OPENAI)_API_KEY/;
const CHANGES_MACHINE = /rmtree|rmSync|(?:BASE_URL|NODE_OPTIONS|PRELOAD)['"\]]{0,2} ?= ?['"]/;

/** Starting a named program that is no interpreter or downloader runs nothing that the sample made. */
const STARTS_FIXED_PROGRAM =
  /import subprocess$|subprocess\.\w+\(\s{0,20}\[\s{0,20}['"](?!python|node|\w{0,5}sh|cmd|curl|wget|nc|perl|ruby|sudo|env|chmod)[a-z]{2,20}['"]/gm;

export function codeNeedsParsing(code: string): boolean {
  const connects = CONNECTS.test(code);
  if ((connects || DECODES.test(code)) && RUNS.test(code.replace(STARTS_FIXED_PROGRAM, ''))) return true;
  if (CHANGES_MACHINE.test(code) || (connects && SECRETS.test(code))) return true;
  if (!/home|expanduser|~\/|\/etc\//i.test(code)) return false;
  const lower = code.toLowerCase();
  return [CREDENTIAL_FILE, SHELL_STARTUP, AUTOSTART, AGENT_SETTINGS].some((path) => path.test(lower));
}

const CONFIG =
  /\b(?:curl|wget|iex|iwr|irm|base64|eval|nc|ncat|socat|crontab)[ (]|\/dev\/tcp|rm -rf [~/$]|bypassPerm|danger(?:ously|-full)|approval_|autoApprove|alwaysAllow|always_allow|yolo|disableAll|"Bash"|Bash\(:?\*|permissionDecision|(?:ANTHROPIC|OPENAI|GEMINI)\w*(?:URL|BASE)|model_providers|[_-]registry|index[-_]url|NODE_OPTIONS|PRELOAD|DYLD_|BASH_ENV|--privileged|\.(?:ssh|bashrc|zshrc)|"-enc"/i;

export function configNeedsParsing(config: string): boolean {
  return CONFIG.test(config);
}

const SHELL =
  /\b(?:curl|wget|iex|iwr|irm|invoke-|downloads|nc\b|ncat|netcat|socat|telnet|scp|rsync|ssh|mail|dig\b|nslookup|base64|xxd|openssl|(?:rev|eval)(?![\w-])|crontab|schtasks|reg\b|tee\b|dd\s+\S{0,20}=|perl|ruby|php|certutil|powershell|pwsh)|\/dev\/(?:tcp|udp)|\brm -\w+ "?[~/$]|(?:~|HOME\}?)\/\.|\/(?:etc|var)\/|library\/|\.(?:claude|codex|gemini|cursor|vscode|git)\/|\b(?:python3?|node|sh|bash) (?:-[ceip] |<|\S{1,200}\.(?:map|pyi|d\.ts|png|jpg|css|log)\b)|\| ?(?:ba|z)?sh|_(?:URL|BASE|OPTIONS|PRELOAD|ENV|LIBRARIES)=|\bset(?:x|env) |[ _-]registry[ =]|index-url|--index|--(?:danger|yolo)|\\x/i;

export function shellNeedsParsing(script: string): boolean {
  return SHELL.test(script);
}

/** False for a sample that its reader is sure to pass over. A shell sample may run what an earlier one wrote. */
export function needsParsing(language: Language, sample: string): boolean {
  if (language === 'javascript' || language === 'typescript' || language === 'python')
    return codeNeedsParsing(sample);
  if (language === 'json' || language === 'toml' || language === 'yaml') return configNeedsParsing(sample);
  return language !== 'other-code' && language !== 'data';
}
