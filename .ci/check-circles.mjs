// Fails when source files load one another in a circle. Imports of types, and import(), load nothing at the start.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const LOADS = /^(?:import|export) (?!type )[^;']*?from '(\.[^']+)';/gm;

const files = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file));

const loadedBy = (file) =>
  [...readFileSync(file, 'utf8').matchAll(LOADS)].map(([, path]) => posix.join(posix.dirname(file), path));
const imports = new Map(files.map((file) => [file, loadedBy(file)]));
const done = new Set();

function visit(file, trail) {
  if (trail.includes(file)) {
    console.error(`A circle of imports: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  } else if (!done.has(file)) {
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
    done.add(file);
  }
}

for (const file of files) visit(file, []);
