import { expect, test } from 'vitest';
import { runnerCall } from '../src/index.ts';

function callOf(line: string) {
  const [command, ...args] = line.split(' ');
  const call = runnerCall({ command, args });
  return call && [call.packages.map(({ name }) => name).join(' '), call.command, call.args.join(' ')];
}

test.each([
  ['npx -y mail-mcp@1.0.0 --port 1', ['mail-mcp', null, '--port 1']],
  ['cmd /c npx -y @acme/mail', ['@acme/mail', null, '']],
  ['npm exec --yes -- mail-mcp --flag', ['mail-mcp', null, '--flag']],
  ['pnpm dlx mail-mcp', ['mail-mcp', null, '']],
  ['npx -p mail-mcp -p plugin@2 mail-mcp x', ['mail-mcp plugin', 'mail-mcp', 'x']],
  ['npx mcp-remote https://mcp.example.com/', ['mcp-remote', null, 'https://mcp.example.com/']],
  ['uvx -w plugin mail-mcp==1.0 x', ['mail-mcp plugin', 'mail-mcp', 'x']],
  ['uv tool run --from mail-mcp serve', ['mail-mcp', 'serve', '']],
  ['pipx run mail-mcp', ['mail-mcp', 'mail-mcp', '']],
])('%s is a plain call', (line, call) => {
  expect(callOf(line)).toEqual(call);
});

test.each([
  'node server.js',
  'npx --registry=https://npm.example.com mail-mcp',
  'npx -w app mail-mcp',
  'npx -p mail-mcp ./server.js',
  'uvx --with ./plugin mail-mcp',
  'uv run mail-mcp',
])('%s is left to its runner', (line) => {
  expect(callOf(line)).toBeUndefined();
});
