import { dirname, join, resolve } from 'node:path';
import { isInside, projectFolders, realPath } from '@census/core/node';
import type { Disk } from './disk.ts';
import type { InstructionFile } from './instructions.ts';
import type { Client, DiscoverOptions, DiscoveryGap } from './types.ts';

const IMPORTING: Client[] = ['claude-code', 'gemini', 'amp'];
const MENTION = /(?<![a-z\d`])@((?:[^\s\\]|\\ ){1,500})/gi;
const NO_TEXT = /\.(?:png|jpe?g|gif|webp|ico|pdf|map|d\.[cm]?ts|pyi)$/i;
const MAX_MENTIONS = 5000;
const MAX_IMPORTS = 500;

/** Clients differ on where a path ends in a sentence, so each reading is tried. */
function mentionsIn(text: string): string[] {
  const mentions = new Set<string>();
  for (const [, written = ''] of text.matchAll(MENTION)) {
    // Two slashes would make Windows contact another machine.
    const path = written.replaceAll('\\ ', ' ').replace(/^\/+/, '/');
    mentions.add(path).add(path.replace(/#.*/, ''));
    mentions.add(path.replace(/[#*)\]<>,;"'].*/, '').replace(/[.:!?_~]{1,9}$/, ''));
    if (mentions.size > MAX_MENTIONS) break;
  }
  return [...mentions];
}

/** The files that `files` take in with `@path`, and those that these take in. */
export function findImports(files: InstructionFile[], options: DiscoverOptions, disk: Disk) {
  const { cwd, home } = options;
  const root = realPath(projectFolders(cwd, home).at(-1) ?? cwd);
  const queue = files.filter(
    ({ kind, clients }) => kind === 'instructions' && clients.some((client) => IMPORTING.includes(client)),
  );
  const seen = new Set(queue.length > 0 ? files.map(({ path }) => realPath(path)) : []);
  const imports: InstructionFile[] = [];
  const gaps: DiscoveryGap[] = [];

  /** A hostile project could otherwise have any file of the user's quoted in a report. */
  const mayRead = (real: string, from: InstructionFile): boolean =>
    from.scope === 'user' ||
    from.scope === 'system' ||
    isInside(real, root) ||
    (options.scope !== 'project' && /\.md$/i.test(real));

  /** Yields why an import was left out. */
  function* follow(from: InstructionFile): Generator<string> {
    let mentions: string[];
    try {
      mentions = mentionsIn(disk.readText(from.path));
    } catch {
      yield 'It could not be searched for imports.';
      return;
    }
    const bases = new Set([dirname(from.path), dirname(realPath(from.path))]);
    for (const mention of mentions) {
      for (const base of bases) {
        const path = mention.startsWith('~/') ? join(home, mention.slice(2)) : resolve(base, mention);
        if (NO_TEXT.test(path) || !disk.stat(path)?.isFile()) continue;
        const real = realPath(path);
        if (seen.has(real)) continue;
        if (imports.length === MAX_IMPORTS) {
          yield `Only ${MAX_IMPORTS} imports are followed.`;
          return;
        }
        seen.add(real);
        if (mayRead(real, from)) {
          imports.push({ ...from, path });
          queue.push({ ...from, path });
        } else yield `It imports ${mention}, which is outside the project and was not read.`;
      }
    }
    if (mentions.length > MAX_MENTIONS) yield 'It names too many imports to follow.';
  }

  for (const file of queue) {
    for (const message of follow(file)) gaps.push({ path: file.path, message });
  }
  return { imports, gaps };
}
