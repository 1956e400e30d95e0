import { expect, test } from 'vitest';
import { packageSubject, printable, repositorySubject } from '../src/index.ts';

test.each([
  ['plain ünï 文字', 'plain ünï 文字'],
  ['a\u001b[2Jb', 'a\\u{1b}[2Jb'],
  ['a\nb\u009b', 'a\\u{a}b\\u{9b}'],
  ['a\u202eb\u200b\u{e0041}', 'a\\u{202e}b\\u{200b}\\u{e0041}'],
  ['\ud800', '\\u{d800}'],
])('printable(%j)', (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test('PyPI names are normalised and npm names are not', () => {
  expect(packageSubject({ kind: 'pypi', name: 'Notes_.MCP' })).toBe('pypi:notes-mcp');
  expect(packageSubject({ kind: 'npm', name: 'Notes_MCP' })).toBe('npm:Notes_MCP');
});

test.each([
  ['git+https://github.com/Acme/Notes.git', 'github:acme/notes'],
  ['https://github.com/acme/notes/tree/main/server', 'github:acme/notes'],
  ['https://github.com.example.org/acme/notes', null],
  [undefined, null],
])('repositorySubject(%j)', (url, subject) => {
  expect(repositorySubject(url)).toBe(subject);
});
