import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling is a third of a short command's time, so V8's bytecode is kept between runs. It lies beside the
// program, where whoever could change it could change the program too. If that is read-only, nothing is kept.

interface Entries {
  main: typeof import('./main.ts');
  'late-hook': typeof import('./late-hook.ts');
}

const CACHE = join(__dirname, 'cache');
const SEAL_BYTES = 20;
/** The folder of a Node version that is no longer used goes after this long. */
const LIFETIME_MS = 30 * 86_400_000;

/** V8 checks only the length of the source, and may crash on damaged bytecode. The seal covers both. */
function sealOf(chunk: string, bytecode: Buffer): Buffer {
  const { createHash } = require('node:crypto') as typeof import('node:crypto');
  return createHash('sha1')
    .update(String(statSync(chunk).ctimeMs))
    .update(bytecode)
    .digest();
}

function readBytecode(chunk: string, path: string): Buffer | undefined {
  try {
    const held = readFileSync(path);
    const bytecode = held.subarray(SEAL_BYTES);
    return sealOf(chunk, bytecode).equals(held.subarray(0, SEAL_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** Removes the bytecode of chunks that are gone, and folders that nothing has written to for long. */
function prune(): void {
  for (const folder of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    const isOld = Date.now() - statSync(folder).mtimeMs > LIFETIME_MS;
    const unused = isOld ? [''] : readdirSync(folder).filter((name) => !existsSync(join(__dirname, name)));
    for (const name of unused) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function keep(folder: string, scripts: Map<string, Script>): void {
  try {
    if (scripts.size === 0) return;
    accessSync(__dirname, constants.W_OK);
    mkdirSync(folder, { recursive: true });
    for (const [id, script] of scripts) {
      const bytecode = script.createCachedData();
      // A write that is cut short, or that two runs mix, breaks the seal, so it need not be atomic.
      writeFileSync(join(folder, id), Buffer.concat([sealOf(join(__dirname, id), bytecode), bytecode]));
    }
    prune();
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
  const key = [process.version, process.arch, /^[a-z]{1,10}$/.test(command) ? command : 'other'];
  const folder = join(CACHE, key.join('-'));
  const modules = new Map<string, { exports: unknown }>();
  const uncached = new Map<string, Script>();
  process.on('exit', () => keep(folder, uncached));

  function load(id: string): unknown {
    if (id === 'node:child_process') return onFirstUse(id);
    if (!id.startsWith('./')) return require(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const filename = join(__dirname, id);
    const cachedData = readBytecode(filename, join(folder, id));
    const source = `(function (module, exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) uncached.set(id, script);
    const module = { exports: {} };
    modules.set(id, module);
    script.runInThisContext()(module, module.exports, load, filename);
    return module.exports;
  }
  return load(`./${name}.js`) as Entries[Name];
}
