import { editFields, readFields } from '@census/config-parse/edit';
import { expect, test } from 'vitest';

// «old|new» marks the only characters that may change.
const before = (text) => text.replace(/«([^«]*?)\|[^«]*?»/gs, '$1');
const after = (text) => text.replace(/«[^«]*?\|([^«]*?)»/gs, '$1');
const edit = (text, edits, filename) =>
  Buffer.from(editFields(Buffer.from(text), { alias: 'a' }, edits, { filename })).toString();

const PREPEND = [
  [
    { set: 'command', value: 'census' },
    { insertInto: 'args', at: 0, words: ['--', 'npx'] },
  ],
  [
    { set: 'command', value: 'npx' },
    { removeFrom: 'args', at: 0 },
    { removeFrom: 'args', at: 0 },
  ],
];
const ADD = [[{ set: 'args', value: ['x', 'y'], after: 'command' }], [{ unset: 'args' }]];
const APPEND = [[{ insertInto: 'args', at: 1, words: ['y'] }], [{ removeFrom: 'args', at: 1 }]];

test.each([
  ['a.json', PREPEND, '{"mcpServers": {"a": {"command": "«npx|census»", "args": [«|"--", "npx", »"x"]}}}'],
  ['a.json', PREPEND, '{"mcpServers": {"a": {"command": "«npx|census»", "args": [«|"--", "npx"»]}}}'],
  [
    'a.json',
    PREPEND,
    '\ufeff{"mcpServers": {"a": {\r\n\t"command": "«npx|census»", // é\r\n\t"args": [\r\n\t\t«|"--",\r\n\t\t"npx",\r\n\t\t»"x", // why\r\n\t],\r\n}}}',
  ],
  [
    'a.toml',
    PREPEND,
    `[mcp_servers.a]\ncommand = '«npx|census»' # c\nargs = [\n  «|"--",\n  "npx",\n  »"x",\n]\n`,
  ],
  [
    'a.yaml',
    PREPEND,
    'mcpServers:\n  - name: a\n    command: «npx|census»\n    args:\n      - «|"--"\n      - "npx"\n      - »x\n',
  ],
  ['a.json', ADD, '{"mcpServers": {"a": {"command": "run"«|, "args": ["x", "y"]», "env": {}}}}'],
  [
    'a.json',
    ADD,
    '{"mcpServers": {"a": {\n  "command": "run", // c«|\n  "args": ["x", "y"],»\n  "env": {}\n}}}',
  ],
  ['a.json', ADD, '{"mcpServers": {"a": {\n  "command": "run"«|,» // c«|\n  "args": ["x", "y"]»\n}}}'],
  [
    'a.toml',
    ADD,
    '[mcp_servers.a]\ncommand = "run" # c«|\nargs = ["x", "y"]»\n[mcp_servers.a.env]\nK = "v"\n',
  ],
  ['a.toml', ADD, 'mcp_servers = { a = { command = "run"«|, args = ["x", "y"]» } }'],
  ['a.yaml', ADD, 'mcpServers:\n  - command: run«|\n    args: ["x", "y"]»\n    name: a\n'],
  ['a.toml', APPEND, '[mcp_servers.a]\ncommand = "run"\nargs = ["x"«|, "y"»]'],
  ['a.json', APPEND, '{"mcpServers": {"a": {"command": "run", "args": [\n  "x"«|,\n  "y"»\n]}}}'],
])('%s keeps its layout, and the inverse gives it back (%#)', (filename, [forward, back], text) => {
  expect(edit(before(text), forward, filename)).toBe(after(text));
  expect(edit(after(text), back, filename)).toBe(before(text));
});

test('a file keeps its encoding', () => {
  const text = '\ufeff{"mcpServers": {"a": {"url": "https://é.example"}}}';
  const edited = editFields(Buffer.from(text, 'utf16le'), { alias: 'a' }, [{ rename: 'url', to: 'httpUrl' }]);
  expect(Buffer.from(edited).toString('utf16le')).toBe(text.replace('url', 'httpUrl'));
  expect(readFields(edited, { alias: 'a' })).toEqual({ httpUrl: 'https://é.example' });
});

test.each([
  [
    'a list that another entry shares',
    'a.yaml',
    'mcpServers:\n  a: {command: x, args: &s [y]}\n  b: {command: x, args: *s}',
    APPEND,
  ],
  ['dotted keys', 'a.toml', 'mcp_servers.a.command = "run"', ADD],
  ['a missing field', 'a.json', '{"mcpServers": {"a": {"command": "run"}}}', APPEND],
])('refuses %s', (_, filename, text, [edits]) => {
  expect(() => edit(text, edits, filename)).toThrow(expect.objectContaining({ code: 'edit_failed' }));
});
