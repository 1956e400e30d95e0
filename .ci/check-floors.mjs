// Fails when a source file imports a package that is not on a lower floor, or a pure package imports Node.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** Lowest first. A package may import only from earlier lines. */
const FLOORS = [
  ['core'],
  ['contract', 'config-parse', 'resolve', 'policy', 'text-format', 'meter', 'drift'],
  ['scan', 'lock'],
  ['sources', 'store', 'sdk', 'x402'],
  ['engine'],
  ['mcp-tools', 'web', 'guard', 'testkit'],
  ['cli', 'server', 'action', 'bench'],
];
/** These take data and return data, so they also run in a browser. */
const PURE = FLOORS.slice(0, 3).flat();
const MAY_USE_NODE = [
  'packages/config-parse/src/discover/',
  'packages/core/src/sha256-node.ts',
  'packages/core/src/node/',
];

const floorOf = (name) => FLOORS.findIndex((floor) => floor.includes(name));

function faultOf(specifier, { name, folder, file }) {
  if (specifier.startsWith('.')) {
    return !posix.join(posix.dirname(file), specifier).startsWith(`${folder}/`) && 'leaves its package';
  }
  const imported = /^@census\/([^/]+)/.exec(specifier)?.[1];
  if (imported === 'testkit') return name !== 'bench' && 'is for tests and benchmarks only';
  if (imported) return floorOf(imported) >= floorOf(name) && 'is not on a lower floor';
  const isPure = PURE.includes(name) && !MAY_USE_NODE.some((path) => file.startsWith(path));
  return isPure && specifier.startsWith('node:') && 'is not for a pure package';
}

function faultsOf(folder, name) {
  if (floorOf(name) < 0) return [`${folder} has no floor in .ci/check-floors.mjs`];
  const files = existsSync(`${folder}/src`) ? readdirSync(`${folder}/src`, { recursive: true }) : [];
  return files
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/src/${file.replaceAll('\\', '/')}`)
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
        const fault = faultOf(fileName, { name, folder, file });
        return fault ? `${file}: "${fileName}" ${fault}` : [];
      }),
    );
}

const faults = ['packages', 'apps'].flatMap((group) =>
  readdirSync(group).flatMap((name) => faultsOf(`${group}/${name}`, name)),
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
