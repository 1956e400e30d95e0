import { isToken, maskArgs, maskCommand, maskUrl, shellQuote } from '@census/core';
import { expect, test } from 'vitest';

test.each([
  ['--passphrase my voice is passport --port 80', '--passphrase *** *** *** *** --port 80'],
  ['--seed-phrase ábaco abdomen abeja server.js', '--seed-phrase *** *** *** server.js'],
  ['--password abcd efgh ijkl mnop serve', '--password *** *** *** *** serve'],
  ['--password --horse-battery', '--password ***'],
  ['--no-password --verbose', '--no-password --verbose'],
  ['--connect scott/Lion24', '--connect ***'],
  ['--login=scott/tiger', '--login=***'],
  ['--connect ./data/notes.db', '--connect ./data/notes.db'],
  ['--dbpass hunter', '--dbpass ***'],
  ['--bypass cache --seed-file rows', '--bypass cache --seed-file rows'],
  ['run tools read write list', 'run tools read write list'],
])('%s is shown as %s', (line, shown) => {
  expect(maskArgs(line.split(' ')).join(' ')).toBe(shown);
  expect(maskCommand(`node ${line}`)).toBe(`node ${shown}`);
});

test('a token in a host is hidden', () => {
  expect(maskUrl('https://sk-proj-qwer1234tyui5678opas9012.a.example/mcp')).toBe('https://***.a.example/mcp');
});

test.each([
  ['sk-proj-qwer1234tyui5678opas9012', true],
  ['3f2b8c1e-9a4d-4e7f-b6a1-0c5d8e2f7a93', true],
  ['Zq8vLw3Kp7Rt2Xn5Ym9Bc4Hd', true],
  ['sk-learn-model-context-server', false],
  ['awslabs.s3-tables-mcp-server', false],
  ['@n24q02m7x1k9p3z5/notes', false],
  ['images.example/n24q02m/better-email-mcp', false],
])('is %s a key? %s', (name, expected) => {
  expect(isToken(name)).toBe(expected);
});

test('a word is quoted only where a shell would change it', () => {
  expect(['npm:@a/b@1.0.0', "it's", 'a b', ''].map(shellQuote)).toEqual([
    'npm:@a/b@1.0.0',
    "'it'\\''s'",
    "'a b'",
    "''",
  ]);
});
