import { expect, test } from 'vitest';
import { identifyLaunch, packagesOf } from '../src/index.ts';

const named = (command, ...args) =>
  packagesOf(identifyLaunch({ command, args })).map(
    ({ kind, name, role, launch }) => `${role} ${kind}:${name}${launch.version ? `@${launch.version}` : ''}`,
  );

test.each([
  [['npx', '-y', 'notes-mcp@1.0.0'], ['server npm:notes-mcp@1.0.0']],
  [['npx', 'mcp-remote@0.1.9', 'https://a.example/mcp'], ['bridge npm:mcp-remote@0.1.9']],
  [
    ['npx', '-p', 'notes-mcp', '-p', 'b@2', 'notes-mcp'],
    ['server npm:notes-mcp', 'extra npm:b@2'],
  ],
  [['npx', '-y', '-p', 'a@1.0.0', 'node', 'x.js'], ['extra npm:a@1.0.0']],
  [['npx', '--package=a', 'tsx', 'server.ts'], ['extra npm:a']],
  [['npx', 'tsx@4', 'server.ts'], ['extra npm:tsx@4']],
  [
    ['npx', '-p', 'a', '-c', 'npx b'],
    ['server npm:a', 'extra npm:b'],
  ],
  [
    ['npx', 'cross-env', 'A=1', 'npx', 'notes-mcp'],
    ['server npm:notes-mcp', 'extra npm:cross-env'],
  ],
  [
    ['uvx', '--with', 'a==1,b', 'notes'],
    ['server pypi:notes', 'extra pypi:a@1', 'extra pypi:b'],
  ],
  [['uvx', '--from', 'a==1.0.0', 'python', 's.py'], ['extra pypi:a@1.0.0']],
  [['uv', 'run', '--with', 'a', 's.py'], ['extra pypi:a']],
  [['uv', 'run', '--with', 'notes-mcp', 'notes-mcp'], ['server pypi:notes-mcp']],
  [
    ['sh', '-c', 'npx a@1; uvx b && npx a@2'],
    ['server npm:a@2', 'extra npm:a@1', 'extra pypi:b'],
  ],
  [
    ['sh', '-c', 'npx mcp-remote https://a.example; npx b'],
    ['server npm:b', 'extra npm:mcp-remote'],
  ],
  [
    ['sh', '-c', 'X=$(npx a) npx b "`uvx c`"'],
    ['server npm:b', 'extra npm:a', 'extra pypi:c'],
  ],
  [
    ['npx', 'supergateway', '--stdio', 'uvx --with a b'],
    ['server npm:supergateway', 'extra pypi:b', 'extra pypi:a'],
  ],
  [['mise', 'exec', 'npm:a@1', '--', 'node', 'x.js'], ['extra npm:a@1']],
  [['npx', '-y', '@census/cli', 'guard', '--', 'npx', 'a'], ['server npm:a']],
  [['node', 'x.js'], []],
  [['docker', 'run', 'image', 'npx', 'a'], []],
])('%j names %j', ([command, ...args], expected) => {
  expect(named(command, ...args)).toEqual(expected);
});

test('each package has the registry that it comes from', () => {
  const registries = (entry) =>
    packagesOf(identifyLaunch(entry)).map(({ launch }) =>
      launch.modifiers.filter(({ kind }) => kind === 'registry').map(({ detail }) => detail),
    );
  const own = 'https://npm.example';
  expect(registries({ command: 'npx', args: ['--registry', own, '-p', 'a', '-p', 'b', 'a'] })).toEqual([
    [own],
    [own],
  ]);
  expect(registries({ command: 'sh', args: ['-c', `npx --registry ${own} a; npx b`] })).toEqual([[], [own]]);
  expect(
    registries({ command: 'uvx', args: ['--from', 'a', 'python', 's.py'], envNames: ['UV_INDEX'] }),
  ).toEqual([['UV_INDEX']]);
});
