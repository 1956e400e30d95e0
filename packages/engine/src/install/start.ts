import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CensusError, decodeText } from '@census/core';
import { isInside } from '@census/core/node';
import type { Frozen } from './frozen.ts';

/** Exactly what to start. */
export interface Start {
  command: string;
  args: string[];
  env: Record<string, string | undefined>;
}

const unscoped = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** The commands that an installed package declares, each with its file. */
function commandsOf(folder: string, name: string): Map<string, string> {
  const own = join(folder, 'node_modules', name);
  const { bin = {} } = JSON.parse(decodeText(readFileSync(join(own, 'package.json'))));
  const declared = Object.entries<string>(typeof bin === 'string' ? { [name]: bin } : bin);
  const files = declared.map(([command, file]): [string, string] => [
    unscoped(command),
    join(own, String(file)),
  ]);
  return new Map(files.filter(([, file]) => isInside(file, own) && existsSync(file)));
}

function firstLine(file: string): string {
  const [head, descriptor] = [Buffer.alloc(200), openSync(file, 'r')];
  try {
    return head.toString('latin1', 0, readSync(descriptor, head)).split('\n')[0]?.trim() ?? '';
  } finally {
    closeSync(descriptor);
  }
}

/** npm's rule: a package's only command, or else the one of its own name. */
function npmProgram({ call, main }: Frozen, folder: string): string[] | undefined {
  const declared = call.packages.map(({ name }) => commandsOf(folder, name));
  const own = [...(declared[0] ?? [])];
  const name =
    call.command ??
    (new Set(own.map(([, file]) => file)).size === 1 ? own[0]?.[0] : undefined) ??
    unscoped(main.name);
  const file = declared.map((commands) => commands.get(name)).find(Boolean);
  // The install was made for this Node.
  if (file && /^#!\s*(?:\S*\/env\s+|\S*\/)node$/.test(firstLine(file))) return [process.execPath, file];
  const link = join(folder, 'node_modules/.bin', name);
  return existsSync(link) ? [link] : undefined;
}

function pythonProgram({ call }: Frozen, bin: string): string[] | undefined {
  const names = [call.command ?? '', (call.command ?? '').toLowerCase().replace(/[_.]/g, '-')];
  const file = names
    .flatMap((name) => [join(bin, name), join(bin, `${name}.exe`)])
    .find((path) => existsSync(path));
  return file ? [file] : undefined;
}

/** The launch's command from the install at `folder`, with the entry's arguments, as its runner would start it. */
export function startOf(frozen: Frozen, folder: string, env: Start['env']): Start {
  const isNpm = frozen.request.kind === 'npm';
  const bin = join(folder, isNpm ? 'node_modules/.bin' : process.platform === 'win32' ? 'Scripts' : 'bin');
  const [command, ...first] = (isNpm ? npmProgram(frozen, folder) : pythonProgram(frozen, bin)) ?? [];
  if (!command)
    throw new CensusError(
      'install_failed',
      `${frozen.main.name} has no command ${frozen.call.command ?? 'of its own name'}`,
    );
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const added = {
    [pathName]: [bin, env[pathName]].filter(Boolean).join(delimiter),
    ...(!isNpm && { PYTHONDONTWRITEBYTECODE: '1' }),
  };
  return { command, args: [...first, ...frozen.call.args], env: { ...env, ...added } };
}
