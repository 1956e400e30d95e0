import { from, literal, UNKNOWN, type Value } from '../flow/value.ts';
import { hostOf, isAnonymous } from '../knowledge/hosts.ts';
import type { Shell } from './shell.ts';

const INSTALLS = /^(?:npm|npx|pnpm|pnpx|yarn|bunx|pip[\dx]?|uvx?)$/;
/** These start the command after `--`. */
const HANDS_ON = /^(?:claude|codex|gemini|dotenv|dotenvx|doppler|op|infisical|npm|pnpm|mise)$/;
const NOT_RUN = /^(?:-i|-f|--[\w-]*(?:registry|index|url|links|proxy)[\w-]*|registry|[\w.]*index-url)$/;

/** Follows a program that fetches or starts another. For any other program, there is no result. */
export function launch(shell: Shell, name: string, args: Value[], input: Value): Value | undefined {
  const [verb, next] = args;
  const rest = args.findIndex(({ text }) => text === '--');
  if (HANDS_ON.test(name) && rest !== -1) return shell.runWithin(args.slice(rest + 1), input);
  if (name === 'chroot') return shell.runWithin(args.slice(1), input);
  if (name === 'cross-env') return shell.runWithin(args, input);
  if (name === 'npx' && verb?.text === 'cross-env') return shell.runWithin(args, input);
  if (name === 'at') return shell.runLine(literal(input.text));
  if (name === 'npx' && next && /^(?:-c|--call)$/.test(verb?.text ?? '')) return shell.runLine(next, input);
  if (/^(?:uv|poetry|pipenv)$/.test(name) && verb?.text === 'run' && next && !next.text.startsWith('-'))
    return /^https?:/.test(next.text)
      ? void shell.machine.runFile(next.text)
      : shell.runWithin(args.slice(1), input);
  if (!INSTALLS.test(name)) return undefined;
  // A package from a named host is for pinning advice to judge. What follows a package is its own arguments.
  const operand = args.find(
    ({ text }, index) =>
      !/^-|^(?:i|install|add|dlx|exec|pip)$/.test(text) && !NOT_RUN.test(args[index - 1]?.text ?? ''),
  );
  const url = (operand ?? UNKNOWN).text.slice(0, 400);
  if (url.includes('://') && isAnonymous(hostOf(url) ?? 'localhost'))
    shell.machine.run(from('download', url));
  return undefined;
}
