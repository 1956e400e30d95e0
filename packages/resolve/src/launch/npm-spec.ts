import type { Pin } from '@census/core';
import { readGitSpec } from './git.ts';
import { launchOf, local, modify, other, type Reading } from './reading.ts';
import { isPath, isScript, isWebUrl, slice, type Word } from './words.ts';

const NAME = /^(?:@[\w~][\w.~-]*\/[\w.~-]+|[a-z\d][\w.~-]*)(?=@|$)/i;
const MAX_NAME_LENGTH = 214;

/** What npm would make of a package argument. */
export function readNpmSpec(word: Word, runner: string): Reading {
  const spec = word.text.startsWith('npm:') ? slice(word, 4) : word;
  const { text } = spec;
  const name = NAME.exec(text)?.[0];
  if (!name || /^git@.+:/.test(text) || /\.(?:tgz|tar\.gz)$/.test(name)) return readSource(text, runner);
  if (name.length > MAX_NAME_LENGTH) return other(runner);
  const version = text.slice(name.length + 1);
  if (/^npm:(?!.*npm:)/.test(version)) {
    return modify(readNpmSpec(slice(spec, name.length + 1), runner), [
      { kind: 'package_alias', detail: name },
    ]);
  }
  if (/^\.|[/:\\]/.test(version.replace(/\$?\{[^{}]*\}/g, ''))) return readSource(version, runner);
  const hasAt = text.length > name.length;
  return {
    launch: launchOf('npm', runner, name, version || null, npmPin(version)),
    site: { word: spec, start: name.length + Number(hasAt), end: text.length, prefix: hasAt ? '' : '@' },
  };
}

export function npmPin(version: string): Pin {
  if (version === '') return 'none';
  if (version === 'latest') return 'latest';
  if (/^[=v]{0,2}\d+\.\d+\.\d+(?:-[\w.-]+)?(?:\+[\w.-]+)?$/.test(version)) return 'exact';
  return /^(?:[\^~<>=*]|v?\d+(?:[. ]|$)|[xX](?:\.|$))/.test(version) ? 'range' : 'tag';
}

/** A repository, an archive or a folder. */
function readSource(text: string, runner: string): Reading {
  const git = readGitSpec(text, runner);
  if (git) return git;
  if (isWebUrl(text)) return other(runner, 'npx_git_or_path');
  if (!isPath(text) && !isScript(text) && /^[\w-]+\/[\w.-]+(?:#.*)?$/.test(text) && !text.endsWith('.tgz')) {
    return readGitSpec(`github:${text}`, runner) ?? other(runner);
  }
  const isFile = isPath(text) || /^(?:link|workspace):|^[\w.-]+[/\\]|\.(?:tgz|tar\.gz)$/.test(text);
  return isFile ? local(runner, 'npx_git_or_path') : other(runner);
}
