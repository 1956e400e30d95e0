import { concealTokens, concealWords } from './conceal.ts';
import { maskUrlByShape } from './mask-url.ts';
import { maskArgsByShape, maskCommandByShape } from './mask-words.ts';

export { MASK } from './mask-url.ts';

/**
 * @internal The first pass of masking alone. Digests are computed from it, so its output never changes.
 * It is not enough for what is shown or stored.
 */
export const stableMask = { args: maskArgsByShape, command: maskCommandByShape, url: maskUrlByShape };

/**
 * Arguments with everything hidden that is not plainly harmless. Shell lines are masked word by word.
 * `keep` lists words that the caller knows to be no secret, such as the package being launched.
 *
 * @example
 * maskArgs(['--port', '80', '--token', 'abc']); // ['--port', '80', '--token', '***']
 */
export function maskArgs(args: readonly string[], keep: readonly string[] = []): string[] {
  return concealWords(['', ...maskArgsByShape(args, keep)], keep).slice(1);
}

/** A program's name or path, or a whole command line, masked like arguments. */
export function maskCommand(command: string, keep: readonly string[] = []): string {
  return concealWords([maskCommandByShape(command, keep)], keep).join('');
}

/**
 * A URL without its user, password, and any path segment or parameter that is not plainly harmless.
 *
 * @example
 * maskUrl('https://me:pw@a.example/mcp?key=abc'); // 'https://***@a.example/mcp?key=***'
 */
export function maskUrl(url: string): string {
  return concealTokens(maskUrlByShape(url));
}
