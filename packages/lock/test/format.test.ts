import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareCatalog, formatLock, type LockedServer, lockLaunch, parseLock } from '../src/index.ts';

// Users commit this format. The file must never be edited, and must always open.
const FORMAT_1 = readFileSync(new URL('fixtures/format-1.census.lock', import.meta.url), 'utf8');
const FORMAT_2 = readFileSync(new URL('fixtures/format-2.census.lock', import.meta.url), 'utf8');

const serverOf = (fields: object): LockedServer => ({
  alias: 'a',
  config: '.mcp.json',
  launch: { kind: 'local', target: null, digest: 'sha256:0' },
  version: null,
  integrity: null,
  catalog: { instructions: null, tools: [] },
  ...fields,
});

test('format 1 opens, and is written back to the byte', () => {
  const lock = parseLock(FORMAT_1);
  expect(
    lock.servers.map(({ alias, config, version, notListed }) => [alias, config, version, notListed]),
  ).toEqual([
    ['notes', '.cursor/mcp.json', '1.2.0', undefined],
    ['notes', '.mcp.json', '1.2.0', undefined],
    ['tracker', '.mcp.json', null, 'server_needs_auth'],
  ]);
  expect(formatLock(lock)).toBe(FORMAT_1);
});

test('format 2 opens, and is written back to the byte', () => {
  const lock = parseLock(FORMAT_2);
  expect(lock).toMatchObject({
    format: 2,
    covers: ['skills'],
    servers: [
      {
        files: { 'tools/notes.js': expect.stringMatching(/^sha256:/) },
        catalog: { prompts: [{ name: 'summarise' }] },
      },
      { catalog: null, notListed: 'not_launched' },
    ],
    skills: [{ name: 'release', accepted: [{ rule: 'remote-installer', file: 'scripts/setup.sh' }] }],
  });
  expect(formatLock(lock)).toBe(FORMAT_2);
});

test('format 2 with packages opens, and is written back to the byte', () => {
  const text = readFileSync(new URL('fixtures/format-2-packages.census.lock', import.meta.url), 'utf8');
  const lock = parseLock(text);
  expect(lock.servers).toMatchObject([
    {
      python: '3.10',
      packages: [
        { name: 'colours', via: 'mail-mcp', marker: "sys_platform == 'win32'" },
        { name: 'mail-mcp' },
      ],
    },
    {
      withheld: ['who'],
      packages: [
        { place: 'colours', version: '1.0.0', scripts: true },
        { place: 'colours/node_modules/inside', name: 'inside', bundled: true, digests: [] },
        { place: 'mail-mcp', via: undefined },
      ],
    },
    { packages: undefined, notFrozen: "the project's own dependencies serve it" },
  ]);
  expect(formatLock(lock)).toBe(text);
});

test('format 1 gives way only to something that it cannot hold', () => {
  const lock = parseLock(FORMAT_1);
  const formatAfter = (change: object) => parseLock(formatLock({ ...lock, ...change })).format;
  expect(lock.format).toBe(1);
  expect(formatAfter({ servers: [serverOf({})] })).toBe(1);
  expect(formatAfter({ servers: [serverOf({ files: {} })] })).toBe(2);
  expect(formatAfter({ covers: ['skills'] })).toBe(2);
});

test('the launch that format 1 recorded is still recorded alike', () => {
  const written = {
    command: 'npx',
    args: ['-y', 'notes-mcp@1.2.0'],
    envNames: ['NOTES_TOKEN'],
    headerNames: [],
  };
  const launch = lockLaunch(
    { alias: 'notes', disabled: false, ...written },
    { project: '/a/b', home: '/a/c' },
  );
  expect(launch).toEqual(parseLock(FORMAT_1).servers[0]?.launch);
});

test.each([
  ['CRLF and a mark', Buffer.from(`\ufeff${FORMAT_1.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${FORMAT_1}`, 'utf16le')],
  ['UTF-16BE without a mark', Buffer.from(FORMAT_1, 'utf16le').swap16()],
])('reads %s', (_, bytes) => {
  expect(parseLock(bytes)).toEqual(parseLock(FORMAT_1));
});

test.each([
  ['', 'invalid_lock', 'is empty'],
  ['{\n"a": 1,,\n}', 'invalid_lock', 'at line 2'],
  ['{\n<<<<<<< HEAD\n}', 'invalid_lock', 'merge conflict at line 2'],
  ['['.repeat(100_000), 'invalid_lock', 'not valid JSON'],
  ['{"servers": []}', 'invalid_lock', 'lockfile_version'],
  [FORMAT_1.replace('"name": "find"', '"name": 1'), 'invalid_lock', 'servers[0].tools[0].name'],
  [FORMAT_1.replace('"tracker"', '"notes"'), 'invalid_lock', 'twice'],
  [FORMAT_2.replace('"kind": "skill"', '"kind": "spell"'), 'invalid_lock', 'skills[0].kind'],
  [FORMAT_2.replace(/"SKILL.md": "[^"]*"/, '"SKILL.md": 1'), 'invalid_lock', 'skills[0].files["SKILL.md"]'],
  ['{"lockfile_version": 3}', 'lock_too_new', 'Update Census'],
])('refuses bad input %#', (text, code, words) => {
  expect(() => parseLock(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test('the order of servers, tools and keys does not show', () => {
  const [a, b] = [
    { name: 'a', inputSchema: { x: 1, y: 2 } },
    { name: 'b', inputSchema: {} },
  ];
  const other = serverOf({ alias: 'Z' });
  const withTools = (...tools: object[]) => serverOf({ catalog: { instructions: null, tools } });
  expect(formatLock({ servers: [withTools(a, b), other] })).toBe(
    formatLock({ servers: [other, withTools(b, { inputSchema: { y: 2, x: 1 }, name: 'a' })] }),
  );
});

test('what a reviewer could not see is spelled out', () => {
  const text = formatLock({
    servers: [serverOf({ catalog: { instructions: 'é\u202e\u{e0041}', tools: [] } })],
  });
  expect(text).toContain('"é\\u202e\\udb40\\udc41"');
});

test('any catalog survives writing and reading', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.json(), (text, json) => {
      const tools = [{ name: text, inputSchema: JSON.parse(`{"__proto__": ${json}}`) }];
      const lock = parseLock(formatLock({ servers: [serverOf({ catalog: { instructions: text, tools } })] }));
      expect(lock.servers[0]?.catalog).toEqual({ instructions: text, tools });
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a malformed catalog is compared by its digest', () => {
  const catalogOf = (description: string) => ({
    instructions: null,
    tools: [{ name: 'a', description } as never],
  });
  expect(compareCatalog(catalogOf('x'), catalogOf('x')).verdict).toBe('UNCHANGED');
  expect(compareCatalog(catalogOf('x'), catalogOf('y')).verdict).not.toBe('UNCHANGED');
});
