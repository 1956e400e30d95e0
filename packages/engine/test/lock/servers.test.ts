import { parseLock } from '@census/lock';
import { fixtureServer, tool } from '@census/testkit/mcp-servers';
import { expect, test } from 'vitest';
import { projectWith } from './support.ts';

const configOf = (line: string) => {
  const [command, ...args] = line.split(' ');
  return { '.mcp.json': { mcpServers: { notes: { command, args } } } };
};

const CODE = {
  'package.json': { scripts: { serve: 'node tools/notes.js' } },
  'tools/package.json': { main: 'notes.js' },
  'tools/notes.js':
    "import { z } from 'zod';\nimport './store.js';\nnew Worker(new URL('./work.mjs', import.meta.url));\n",
  'tools/store.ts': "export * from './db';\nawait import(name);\n",
  'tools/db/index.js': "require('node:fs');\nrequire('../notes.js');\n",
  'tools/work.mjs': '',
  'tools/unused.js': '',
  'run.sh': 'exec node "$HERE/tools/work.mjs"\n',
  'py/pyproject.toml': '[project.scripts]\nnotes-mcp = "notes.cli:main"\n',
  'py/src/notes/__init__.py': '',
  'py/src/notes/__main__.py': 'from . import cli\n',
  'py/src/notes/cli.py': 'import os, json\nfrom notes.store import (\n  load,  # reads\n  save,\n)\n',
  'py/src/notes/store.py': '',
  'py/src/notes/unused.py': '',
};
const NODE = ['tools/db/index.js', 'tools/notes.js', 'tools/store.ts', 'tools/work.mjs'];
const python = (...names: string[]) => names.map((name) => `py/src/notes/${name}.py`);

test.each([
  ['node tools/notes.js .', NODE],
  ['node ${workspaceFolder}/tools/notes', NODE],
  ['node tools', NODE],
  ['npx -y tsx tools/store.ts', NODE],
  ['npm run serve', NODE],
  ['./run.sh', ['run.sh', 'tools/work.mjs']],
  ['python3 py/src/notes/cli.py', python('__init__', 'cli', 'store')],
  ['uv --directory py run python -m notes', python('__init__', '__main__', 'cli', 'store')],
  ['uv --directory py run notes-mcp', python('__init__', 'cli', 'store')],
  ['node ../home/outside.js', []],
])('%s is locked with the files that it runs', async (line, files) => {
  const { census, lockText } = await projectWith({ ...CODE, ...configOf(line), '../home/outside.js': '' });
  expect((await census.lock({ launch: false })).exit_code).toBe(0);
  expect(Object.keys(parseLock(lockText()).servers[0]?.files ?? {})).toEqual(files);
});

test('a change to an imported file fails the check, and what was not followed is said', async () => {
  const { box, census, at } = await projectWith({ ...CODE, ...configOf('node tools/notes.js') });
  await census.lock({ launch: false });
  box.write({
    'tools/unused.js': 'other',
    'tools/notes.js': CODE['tools/notes.js'].replaceAll('\n', '\r\n'),
  });
  expect((await census.changedFiles({ of: 'servers' })).changes).toEqual([]);
  // It was approved unstarted, so nobody is asked to start it.
  expect(await census.check()).toMatchObject({
    exit_code: 0,
    servers: [
      {
        notes: [
          expect.stringContaining('its tools were not compared'),
          'Not followed: an import that is worked out at tools/store.ts:2.',
          'Not followed: the packages that it imports (zod).',
        ],
      },
    ],
  });
  box.write({ 'tools/work.mjs': "import './unused.js';\n" });
  expect(await census.check({ launch: false })).toMatchObject({
    exit_code: 1,
    servers: [
      {
        differences: [{ code: 'files_changed' }],
        files: [
          { file: 'tools/unused.js', change: 'added' },
          { file: 'tools/work.mjs', diff: expect.arrayContaining(["+import './unused.js';"]) },
        ],
      },
    ],
  });
  expect(await census.changedFiles({ of: 'servers' })).toEqual({
    changes: [{ kind: 'server', name: 'notes', status: 'changed', blocked: false }],
    watched: NODE.map(at),
  });
});

test('a lock of format 1 keeps its meaning until something is approved', async () => {
  const { box, census, lockText } = await projectWith({ ...CODE, ...configOf('node tools/notes.js') });
  await census.lock({ launch: false });
  const [{ files: _, not_listed: __, ...record }] = JSON.parse(lockText()).servers;
  box.write({
    'census.lock': { lockfile_version: 1, servers: [{ ...record, tools: [] }] },
    'tools/work.mjs': 'other',
  });
  const before = lockText();
  expect((await census.check({ launch: false })).exit_code).toBe(0);
  expect(await census.lock()).toMatchObject({ written: false, servers: [{ action: 'kept' }] });
  expect(lockText()).toBe(before);
  await census.lock({ launch: false });
  expect(parseLock(lockText())).toMatchObject({
    format: 2,
    servers: [{ files: expect.any(Object), catalog: { tools: [] } }],
  });
});

test('without a launch nothing is started, and a later listing fills the record in', async () => {
  const { box, census, lockText } = await projectWith({});
  const server = fixtureServer(`${box.root}/a.json`, { tools: [tool('read')], exitCode: 1 });
  box.write({ '.mcp.json': { mcpServers: { notes: server.entry } } });
  await census.lock({ launch: false, yes: true });
  expect([(await census.check({ yes: true })).exit_code, server.seen('started')]).toEqual([0, []]);
  expect(await census.lock({ yes: true })).toMatchObject({ exit_code: 3, servers: [{ action: 'kept' }] });
  server.update({ tools: [tool('read')] });
  await census.lock({ yes: true });
  expect(parseLock(lockText()).servers).toMatchObject([
    { notListed: undefined, catalog: { tools: [{ name: 'read' }] } },
  ]);
});
