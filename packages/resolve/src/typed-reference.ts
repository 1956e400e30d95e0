import { isPackageLaunch, isToken, MASK, shellWords } from '@census/core';
import { maskLaunch } from './echo.ts';
import { identifyLaunch } from './launch/identify.ts';

const NPM_PAGE =
  /^(?:https?:\/\/)?(?:www\.)?npmjs\.(?:com|org)\/package\/((?:@[\w.-]+\/)?[\w.-]+)(?:\/v\/([\w.+-]+))?/i;
const PYPI_PAGE = /^(?:https?:\/\/)?pypi\.org\/project\/([\w.-]+)(?:\/([\w.+!-]+))?/i;
const SCOPED_NAME = /^@[\w.-]+\/[\w.-]+(?:@\S+)?$/;
const INSTALL =
  /^(?:(?:npm|pnpm|yarn|bun) +(?:i|install|add)|(pip3?|pipx|uv +(?:pip|tool)) +install)(?: +-[gDU])? /;

function referenceTo(kind: string, name: string, version: string | null | undefined): string {
  if (!version || version === MASK) return `${kind}:${name}`;
  const joint = kind === 'npm' ? '@' : /^\d/.test(version) ? '==' : /^[=<>~!]/.test(version) ? '' : '@';
  return `${kind}:${name}${joint}${version}`;
}

function referenceInLine(line: string): string | null {
  const started = line.replace(/^\$ +/, '').replace(INSTALL, (_, python) => (python ? 'uvx ' : 'npx '));
  if (shellWords(started, 'masking').length < 2) return null;
  const launch = maskLaunch(identifyLaunch({ command: 'sh', args: ['-c', started] }));
  if (isPackageLaunch(launch)) return referenceTo(launch.kind, launch.target, launch.version);
  if (launch.kind === 'oci') return `oci:${launch.target}`;
  return launch.kind === 'remote' ? launch.target : null;
}

/**
 * What a person means by a package's web address, a scoped name or a whole command line: `npm:<name>[@version]`,
 * `pypi:<name>[==version]`, `oci:<image>` or a masked URL. Null for any other text.
 *
 * @example
 * typedReference('npx -y notes-mcp@1.2.0 --port 80'); // 'npm:notes-mcp@1.2.0'
 */
export function typedReference(typed: string): string | null {
  const text = typed.trim();
  if (SCOPED_NAME.test(text)) return `npm:${text}`;
  for (const [kind, page] of Object.entries({ npm: NPM_PAGE, pypi: PYPI_PAGE })) {
    const [, name, version] = page.exec(text.replace(/%40/g, '@').replace(/%2f/gi, '/')) ?? [];
    if (name && !isToken(name)) return referenceTo(kind, name, version);
  }
  return /\s/.test(text) ? referenceInLine(text) : null;
}
