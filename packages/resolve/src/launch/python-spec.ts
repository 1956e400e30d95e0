import { isToken, type Pin } from '@census/core';
import { readGitSpec } from './git.ts';
import { download, launchOf, local, other, type Reading } from './reading.ts';
import { isPath, isScript, isWebUrl, type Word } from './words.ts';

const NAME_AND_EXTRAS = /^([a-z\d][\w.-]{0,200})(?:\s?\[([\w\s,.-]*)\])?/i;

/** What uv or pip would make of a requirement. `separator` goes before a version where there is none yet. */
export function readPythonSpec(word: Word, runner: string, separator: '@' | '==' = '=='): Reading {
  const { text } = word;
  const [head = '', name = '', listed = ''] = NAME_AND_EXTRAS.exec(text) ?? [];
  const tail = text.slice(head.length).split(';')[0]?.trimEnd() ?? '';
  const constraint = tail.trim();
  if (
    !name ||
    /^git@.+:/.test(text) ||
    /\.(?:whl|tar\.gz|zip|py)$/.test(name) ||
    !/^(?:$|[@=<>~!])/.test(constraint)
  ) {
    return readSource(text, runner);
  }
  if (/^@(?: ?[.~]|.*[/\\])/.test(constraint)) return readSource(constraint.slice(1).trim(), runner);
  const version = constraint.replace(/^(?:@|===?(?!.*[,*]))\s*/, '');
  const end = head.length + tail.length;
  const site = constraint.startsWith('@')
    ? { word, start: end - version.length, end, prefix: '' }
    : { word, start: head.length, end, prefix: constraint ? '==' : separator };
  const launch = launchOf('pypi', runner, name, version || null, pythonPin(version));
  const extras = listed.match(/[\w.-]+/g)?.filter((extra) => !isToken(extra));
  if (extras?.length) launch.selection = { extras: extras.slice(0, 20).sort().join(',') };
  return { launch, site };
}

function pythonPin(version: string): Pin {
  if (version === '') return 'none';
  if (version === 'latest') return 'latest';
  if (/^v?\d[\w.!+-]*$/.test(version)) return 'exact';
  return /^[=<>~!\d]/.test(version) ? 'range' : 'tag';
}

function readSource(text: string, runner: string): Reading {
  const git = readGitSpec(text, runner);
  if (git) return git;
  if (isWebUrl(text)) return /\.py(?:\?|$)/.test(text) ? download(runner) : other(runner, 'npx_git_or_path');
  if (isScript(text)) return local(runner);
  return isPath(text) || /[/\\]|\.(?:whl|tar\.gz|zip)$/.test(text)
    ? local(runner, 'npx_git_or_path')
    : other(runner);
}

export const normalisePythonName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');
