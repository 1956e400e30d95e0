import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const at = (path) => new URL(`../../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');

test.each(['contributing', 'architecture'])('every path that docs/%s.md names exists', (page) => {
  const paths = [
    ...read(`docs/${page}.md`).matchAll(/`((?:packages|apps|docs|\.ci|[\w-]+\/src)\/[\w./-]+)`/g),
  ].map(([, path]) => path);
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !existsSync(at(path)) && !existsSync(at(`packages/${path}`)))).toEqual([]);
});

test('docs/architecture.md names every package', () => {
  const names = ['packages', 'apps'].flatMap((group) => readdirSync(at(group)));
  expect(names.filter((name) => !read('docs/architecture.md').includes(`\`${name}\``))).toEqual([]);
});
