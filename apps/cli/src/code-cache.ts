import { accessSync, constants, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling is a third of a short command's time, so V8's bytecode is kept between runs. It lies beside the
// program, where whoever could change it could change the program too. If that is read-only, nothing is kept.

interface Entries {
  main: typeof import('./main.ts');
  'late-hook': typeof import('./late-hook.ts');
}

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function keep(folder: string, scripts: Map<string, Script>): void {
  try {
    if (scripts.size === 0) return;
    accessSync(__dirname, constants.W_OK);
    mkdirSync(folder, { recursive: true });
    for (const [path, script] of scripts) {
      writeFileSync(`${path}.${process.pid}`, script.createCachedData());
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // The next run compiles again.
  }
}

/** Commander asks for child_process, which is slow to load, although few commands start a program. */
function onFirstUse(id: string): object {
  return new Proxy(
    {},
    {
      get: (_, name) => require(id)[name],
      ownKeys: () => Reflect.ownKeys(require(id)),
      getOwnPropertyDescriptor: (_, name) => {
        const descriptor = Reflect.getOwnPropertyDescriptor(require(id), name);
        return descriptor && { ...descriptor, configurable: true };
      },
    },
  );
}

/** Loads one entry of the bundle. Each command has its own cache, since it holds only the functions that ran. */
export function loadEntry<Name extends keyof Entries>(name: Name, command = ''): Entries[Name] {
  // V8 checks only the length of the source, so the build is part of the key.
  const build = Math.floor(statSync(join(__dirname, `${name}.js`)).ctimeMs);
  const key = [build, process.version, process.arch, /^[a-z]{1,10}$/.test(command) ? command : 'other'];
  const folder = join(__dirname, 'cache', key.join('-'));
  const modules = new Map<string, { exports: unknown }>();
  const uncached = new Map<string, Script>();
  process.on('exit', () => keep(folder, uncached));

  function load(id: string): unknown {
    if (id === 'node:child_process') return onFirstUse(id);
    if (!id.startsWith('./')) return require(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const [filename, cachePath] = [join(__dirname, id), join(folder, `${id}.bin`)];
    const cachedData = readIfThere(cachePath);
    const source = `(function (module, exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData });
    if (!cachedData) uncached.set(cachePath, script);
    const module = { exports: {} };
    modules.set(id, module);
    script.runInThisContext()(module, module.exports, load, filename);
    return module.exports;
  }
  return load(`./${name}.js`) as Entries[Name];
}
