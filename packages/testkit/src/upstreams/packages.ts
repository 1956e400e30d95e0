// Packages that the real npm and uv install.
import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { Header } from 'tar/header';
import type { NpmRelease, NpmUpstream } from './npm.ts';
import type { PypiRelease, PypiUpstream } from './pypi.ts';

type Files = Record<string, string>;

function tarball(files: Files): Buffer {
  const members = Object.entries(files).flatMap(([path, text]) => {
    const [head, body] = [Buffer.alloc(512), Buffer.from(text)];
    new Header({
      path: `package/${path}`,
      size: body.length,
      mode: 0o755,
      type: 'File',
      mtime: new Date(0),
    }).encode(head);
    return [head, body, Buffer.alloc((512 - (body.length % 512)) % 512)];
  });
  return gzipSync(Buffer.concat([...members, Buffer.alloc(1024)]));
}

/** Publishes a package whose tarball holds its manifest and `files`. */
export function publishNpm(
  npm: NpmUpstream,
  spec: string,
  { files = {}, ...release }: NpmRelease & { files?: Files } = {},
): void {
  const [, name = '', version = ''] = /^(.+)@(.+)$/.exec(spec) ?? [];
  const { publishedAt: _at, _npmUser, _hasShrinkwrap, deprecated: _why, dist: _dist, ...manifest } = release;
  const contents = {
    'package.json': JSON.stringify({ name, version, ...manifest }),
    'index.js': '',
    ...files,
  };
  npm.publish(name, version, { ...release, tarball: tarball(contents) });
}

export interface WheelOptions extends PypiRelease {
  requires?: string[];
  /** The body of its module, whose `main` becomes a command of the project's name. */
  code?: string;
  /** Default: `py3-none-any`. */
  tag?: string;
}

export function wheelOf(name: string, version: string, options: WheelOptions = {}): Uint8Array {
  const { requires = [], requiresPython, code = 'def main(): pass', tag = 'py3-none-any' } = options;
  const module = name.replaceAll('-', '_');
  const info = `${module}-${version}.dist-info`;
  const extras = new Set(requires.flatMap((line) => /extra == "(\w+)"/.exec(line)?.[1] ?? []));
  const metadata = [
    ...['Metadata-Version: 2.1', `Name: ${name}`, `Version: ${version}`],
    ...(requiresPython ? [`Requires-Python: ${requiresPython}`] : []),
    ...[...extras].map((extra) => `Provides-Extra: ${extra}`),
    ...requires.map((line) => `Requires-Dist: ${line}`),
  ];
  const files: Files = {
    [`${module}/__init__.py`]: `${code}\n`,
    [`${info}/METADATA`]: `${metadata.join('\n')}\n`,
    [`${info}/WHEEL`]: `Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: ${tag}\n`,
    [`${info}/entry_points.txt`]: `[console_scripts]\n${name} = ${module}:main\n`,
  };
  files[`${info}/RECORD`] = [...Object.keys(files), `${info}/RECORD`].map((path) => `${path},,\n`).join('');
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), {
    mtime: '2024-01-01',
  });
}

export function publishWheel(pypi: PypiUpstream, spec: string, options: WheelOptions = {}): void {
  const [name = '', version = ''] = spec.split('==');
  const { requires: _requires, code: _code, tag: _tag, ...release } = options;
  pypi.publish(name, version, { ...release, wheel: wheelOf(name, version, options) });
}

/** Whether uv and a Python are on the PATH. */
export const hasUv = (): boolean =>
  spawnSync('uv', ['python', 'find', '--system', '--no-python-downloads']).status === 0;
