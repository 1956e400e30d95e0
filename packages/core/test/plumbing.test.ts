import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeOlderText, decodeText, findJsonFault, printableJson, unmarkedUtf16 } from '@census/core';
import { projectFolders, replaceFile } from '@census/core/node';
import { expect, onTestFinished, test } from 'vitest';

const little = (text) => Buffer.from(text, 'utf16le');

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'census-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ['UTF-8', Buffer.from('café')],
  ['marked UTF-8', Buffer.from('\ufeffcafé')],
  ['UTF-16LE', little('\ufeffcafé')],
  ['UTF-16BE', little('\ufeffcafé').swap16()],
  ['a marked string', '\ufeffcafé'],
])('decodeText reads %s', (_, input) => expect(decodeText(input, { fatal: true })).toBe('café'));

test('the older encodings are read only where a caller asks for them', () => {
  const ansi = Buffer.from('café', 'latin1');
  expect(() => decodeText(ansi, { fatal: true })).toThrow(TypeError);
  expect(decodeOlderText(ansi)).toEqual({ text: 'café', encoding: 'windows-1252' });
  expect(decodeOlderText(little('café').swap16())).toEqual({ text: 'café', encoding: 'utf-16be' });
  expect(unmarkedUtf16(Buffer.from('#\0 a shell script'), 16)).toBeUndefined();
});

test.each([
  ['{"a": [{"b": 1, "\\u0062": 2}]}', { kind: 'repeated_key', path: ['a', 0, 'b'], offset: 16 }],
  ['[[[[]]]]', { kind: 'too_deep', path: [0, 0, 0], offset: 3 }],
  ['{"a": {"a": "\\"a\\": {{{{"}, "b": ["a", "a"]}', undefined],
])('findJsonFault(%s)', (text, fault) => expect(findJsonFault(text, 3)).toEqual(fault));

test('printable JSON is the same value with nothing invisible in it', () => {
  const value = { 'a\u200b': 'line\n\u202e\u{e0041}\u009b' };
  expect(printableJson(value)).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(printableJson(value))).toEqual(value);
});

test("the next write removes a killed process's draft, and leaves a live one's", () => {
  const folder = scratch();
  const { pid } = spawnSync(process.execPath, ['-e', '0']);
  const live = `a.json.${process.pid}-x.tmp`;
  for (const name of [`a.json.${pid}-x.tmp`, live]) writeFileSync(join(folder, name), 'secret');
  replaceFile(join(folder, 'a.json'), 'new');
  expect(readdirSync(folder).sort()).toEqual(['a.json', live]);
  expect(readFileSync(join(folder, 'a.json'), 'utf8')).toBe('new');
});

test("the walk ends at a repository's root, and never takes in the home folder", () => {
  const root = scratch();
  const deep = join(root, 'a', 'b');
  for (const folder of [deep, join(root, '.git')]) mkdirSync(folder, { recursive: true });
  expect(projectFolders(deep)).toEqual([deep, join(root, 'a'), root]);
  expect(projectFolders(deep, root)).toEqual([deep]);
});
