import { type Launch, type LaunchModifier, type Pin, packagesOf, processOf, stableMask } from '@census/core';
import type { Dialect } from './shell.ts';
import type { Word } from './words.ts';

/** The characters of a word that give a package's version, or the place where they would go. */
export interface VersionSite {
  word: Word;
  start: number;
  end: number;
  /** What must precede a version written there, such as `@` or `==`. */
  prefix: string;
}

export type UnknownCode =
  'local_script' | 'npx_git_or_path' | 'command_not_recognized' | 'docker_image_not_indexed' | 'pasted_token';

/** A launch, and what else was learned while reading it. */
export interface Reading {
  launch: Launch;
  /** Why no row can list it. */
  unknown?: UnknownCode;
  /** It fetches code from a URL and runs it. */
  downloads?: boolean;
  /** Of the package, or of the bridge. */
  site?: VersionSite;
}

/** How a reader hands on the command that its program starts. */
export interface Inner {
  command(words: Word[]): Reading;
  line(words: Word[], dialect: Dialect): Reading;
}

export type Reader = (program: string, args: Word[], inner: Inner) => Reading;

export function launchOf(
  kind: Launch['kind'],
  runner: string | null,
  target: string | null = null,
  version: string | null = null,
  pin: Pin = 'none',
): Launch {
  return { kind, target, version, pin, runner, modifiers: [] };
}

export function local(runner: string | null, unknown: UnknownCode = 'local_script'): Reading {
  return { launch: launchOf('local', runner), unknown };
}

export function other(runner: string | null, unknown: UnknownCode = 'command_not_recognized'): Reading {
  return { launch: launchOf('other', runner), unknown };
}

export function download(runner: string | null): Reading {
  return { ...other(runner), downloads: true };
}

export function remote(url: string): Reading {
  let end = url.length;
  if (!/[?#]/.test(url)) while (end > 1 && url[end - 1] === '/') end -= 1;
  return { launch: launchOf('remote', null, url.slice(0, end)) };
}

const MAX_MODIFIERS = 32;

/** Adds modifiers to the launch that starts a process: the bridge, if there is one. */
export function modify(reading: Reading, modifiers: LaunchModifier[]): Reading {
  const held = processOf(reading.launch).modifiers;
  for (const modifier of modifiers) {
    const sameKind = held.filter(({ kind }) => kind === modifier.kind);
    if (sameKind.length < MAX_MODIFIERS && !sameKind.some(({ detail }) => detail === modifier.detail)) {
      held.push(modifier);
    }
  }
  return reading;
}

/** A launch with more is never PASS, as each of them modifies it or stands beside local code. */
const MAX_EXTRAS = 64;

/** Records the packages of `others` as installed or run by this launch too. */
export function addPackages(reading: Reading, others: Reading[]): Reading {
  const started = processOf(reading.launch);
  const extras = started.extras ?? [];
  for (const other of others) {
    if (extras.length >= MAX_EXTRAS) break;
    for (const { launch } of packagesOf(other.launch)) {
      if (extras.length >= MAX_EXTRAS || [started, ...extras].some((held) => isSameRequest(held, launch)))
        continue;
      const { kind, runner, target, version, pin, modifiers, selection } = launch;
      const sources = modifiers.filter(({ kind }) => kind === 'registry');
      extras.push({
        ...launchOf(kind, runner, target, version, pin),
        modifiers: sources,
        ...(selection && { selection }),
      });
    }
  }
  if (extras.length > 0) started.extras = extras;
  return reading;
}

const registriesOf = ({ modifiers }: Launch): string =>
  modifiers.flatMap(({ kind, detail }) => (kind === 'registry' ? [detail] : [])).join(' ');

const isSameRequest = (a: Launch, b: Launch): boolean =>
  a.target === b.target &&
  a.kind === b.kind &&
  a.version === b.version &&
  registriesOf(a) === registriesOf(b);

/** The packages of one runner, each with the registries that the runner's options name. */
export function fromRegistries(packages: Reading[], modifiers: LaunchModifier[]): Reading[] {
  const registries = modifiers.filter(({ kind }) => kind === 'registry');
  return packages.map(({ launch }) =>
    modify({ launch: { ...launch, modifiers: [...launch.modifiers] } }, registries),
  );
}

/** Nothing where the address is the ecosystem's public index. */
export function registryModifier(address: string): LaunchModifier[] {
  const isPublic = /^(?:\w+=)?https:\/\/(?:pypi\.org\/simple|api\.nuget\.org\/v3\/index\.json)\/?$/i.test(
    address,
  );
  return isPublic
    ? []
    : [{ kind: 'registry', detail: stableMask.url(address.replace(/^[\w-]+=(?=https?:)/, '')) }];
}
