import { matchesGlob } from '@census/core';
import { isPrivate } from '@census/policy';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  brief,
  check,
  flaw,
  judged,
  launch,
  metadata,
  npm,
  policyOf,
  remote,
  unresolved,
} from './support.ts';

const under = (text, resolution, more = {}) =>
  judged(resolution, [], { policy: policyOf({ project: text }), ...more });
const isDenied = (pattern, resolution, more) =>
  under(`deny = ['${pattern}']`, resolution, more).decision === 'BLOCK';
const LOCAL = unresolved('local', null, 'local_script');
const run = (command, ...args) => ({ input: { command, args } });

test.each([
  ['npm:@acme/*', 'npm', '@acme/tool', true],
  ['npm:@acme/*', 'npm', '@acme-evil/tool', false],
  ['npm:tool', 'pypi', 'tool', false],
  ['npm:tool@1.*', 'npm', 'tool', true],
  ['npm:tool@2.*', 'npm', 'tool', false],
  ['pypi:My_Tool', 'pypi', 'my.tool', true],
  ['pypi:my_tool@1.0.0', 'pypi', 'MY-TOOL', true],
  ['oci:ghcr.io/acme/*', 'oci', 'ghcr.io/acme/tool', true],
  ['host:*.Acme.com', 'remote', 'https://MCP.acme.com.:8443/x', true],
  ['host:*.acme.com', 'remote', 'https://evil.test/.acme.com', false],
  ['host:*.acme.com', 'remote', 'https://a.acme.com@evil.test/', false],
  ['url:https://*.acme.com/*', 'remote', 'https://evil.test/a.acme.com/x', false],
  ['url:https://acme.com:443/mcp', 'remote', 'https://acme.com/mcp/?key=1', true],
  ['url:https://acme.com/mcp/*', 'remote', 'https://acme.com/mcp/../admin', false],
  ['url:https://acme.com', 'remote', 'https://acme.com', true],
  ['url:http://localhost:*/*', 'remote', 'http://localhost:3000/mcp', true],
  ['*', 'none', null, true],
])('%s against %s %s', (pattern, kind, target, expected) => {
  expect(isDenied(pattern, unresolved(kind, target, 'not_in_census', '1.0.0'))).toBe(expected);
});

test('a glob means what the same regular expression would', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const agrees = (glob, subject) =>
    matchesGlob(glob, subject) === new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(subject);
  fc.assert(fc.property(text('a', 'b', '*'), text('a', 'b'), agrees), { seed: 1, numRuns: 2000 });
});

test('a pattern that would hang a backtracking matcher is answered', () => {
  expect(isDenied(`command:${'a*'.repeat(200)}b`, LOCAL, run('a'.repeat(100_000)))).toBe(false);
});

test('an approved local server stays UNKNOWN, and is marked as allowed', () => {
  const allow = 'allow = ["command:node ./tools/*"]';
  const approved = under(allow, LOCAL, run('node', '.\\tools\\db.js'));
  expect([brief(approved), approved.allowedByPolicy]).toEqual([
    'UNKNOWN local_script:unknown policy_allowed:context',
    true,
  ]);
  expect(under(allow, LOCAL, run('node', './tools/../../x.js')).allowedByPolicy).toBe(false);
  expect(under(allow, LOCAL, run('node', './other.js')).allowedByPolicy).toBe(false);
});

test('a command pattern matches however its accents and spaces were typed', () => {
  expect(isDenied('command:node\u00a0cafe\u0301.js ', LOCAL, run('node', 'caf\u00e9.js'))).toBe(true);
});

test('allow lifts no REVIEW or BLOCK, and loses to deny', () => {
  expect(under('allow = ["*"]', npm())).toMatchObject({ decision: 'REVIEW', allowedByPolicy: false });
  expect(under('allow = ["*"]\ndeny = ["*"]', LOCAL)).toMatchObject({
    decision: 'BLOCK',
    allowedByPolicy: false,
  });
});

test('a raised unknown code spares approved servers', () => {
  const text = 'allow = ["command:ours"]\nresults.local_script = "block"';
  expect([under(text, LOCAL, run('ours')).decision, under(text, LOCAL, run('theirs')).decision]).toEqual([
    'UNKNOWN',
    'BLOCK',
  ]);
});

test('an alias proves nothing', () => {
  const text = 'allow_only = true\nallow = ["name:com.acme/*"]';
  expect(under(text, remote()).decision).toBe('REVIEW');
  expect(under(text, { ...remote('https://evil.test'), method: 'server_name' }).decision).toBe('BLOCK');
});

test('deny reaches a bridge and the candidates for a package', () => {
  expect(isDenied('npm:tool', remote(undefined, { bridge: npm() }))).toBe(true);
  const ambiguous = { ...unresolved('npm', 'tool', 'ambiguous_package'), candidates: ['a.b/x', 'c.d/x'] };
  expect(isDenied('name:c.d/*', ambiguous)).toBe(true);
});

test('private scopes and internal hosts are never public, and allowed', () => {
  const text = 'private_scopes = ["@acme", "pypi:acme_*"]\ninternal_hosts = ["*.corp.example"]';
  const ours = [
    ['npm', '@acme/x'],
    ['pypi', 'Acme.X'],
    ['remote', 'https://mcp.corp.example/x'],
  ];
  for (const [kind, target] of ours) {
    expect(isPrivate(policyOf({ project: text }), launch(kind, target))).toBe(true);
    expect(under(text, unresolved(kind, target))).toMatchObject({
      decision: 'UNKNOWN',
      allowedByPolicy: true,
    });
  }
  expect(isPrivate(policyOf({ project: text }), launch('npm', '@acmes/x'))).toBe(false);
});

test('the bridge to an internal host is still judged', () => {
  const policy = policyOf({ user: 'internal_hosts = ["mcp.acme.com"]' });
  const bridged = remote(undefined, { bridge: npm() });
  expect(judged(bridged, [metadata(), check()], { policy }).allowedByPolicy).toBe(true);
  expect(judged(bridged, [flaw({ severity: 'critical' })], { policy, privatePackage: true }).decision).toBe(
    'BLOCK',
  );
});

test('a project cannot hide known malware by calling it private', () => {
  const decisionAt = (level) =>
    judged(npm(), [flaw({ id: 'MAL-1' })], { policy: policyOf({ [level]: 'private_scopes = ["npm:tool"]' }) })
      .decision;
  expect([decisionAt('project'), decisionAt('user')]).toEqual(['BLOCK', 'UNKNOWN']);
});
