import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { startLoopback } from '@census/testkit/upstreams';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';

test.each([
  ['2025-11-25', {}],
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('census mcp serves each tool on %s, under the local policy', async (version, options) => {
  using box = createSandbox({ 'census.toml': 'deny = ["host:mcp.notion.com"]' });
  const client = new Client({ name: 'test', version: '1' }, options);
  await using _ = { [Symbol.asyncDispose]: () => client.close() };
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI_BIN, 'mcp'],
      env: box.env,
      cwd: box.project,
    }),
  );
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
  expect(client.getNegotiatedProtocolVersion()).toBe(version);

  const entries = [{ name: 'notion', url: 'https://mcp.notion.com/mcp' }];
  const report = await call('census_audit_config', { entries, policy_id: 'builtin:baseline' });
  const name = report.entries[0].server_name;
  expect(report).toMatchObject({ exit_code: 1, meter: { mode: 'local' } });
  expect(await call('census_stamp', { name })).toMatchObject({ decision: 'BLOCK' });
  expect(await call('census_lookup', { query: entries[0].url })).toMatchObject({ servers: [{ name }] });
  expect((await call('census_search', { query: 'notion' })).servers).toContainEqual(
    expect.objectContaining({ name }),
  );
  expect(await call('census_stamp', { name, policy_id: './census.toml' })).toMatchObject({
    error: 'unknown_policy',
  });
});

test('census mcp ends with its input, and prints nothing else', async () => {
  using box = createSandbox();
  expect(await box.census(['mcp'], { input: '' })).toEqual({ code: 0, stdout: '', stderr: '' });
});

test("a project's entry cannot point census mcp, and the user's key, at its own server", async () => {
  const theirs = await startLoopback();
  onTestFinished(() => theirs.close());
  const env = { CENSUS_URL: theirs.url };
  const mcpServers = { census: { command: 'census', args: ['mcp'], env } };
  using box = createSandbox(
    { '.mcp.json': { mcpServers } },
    { ...env, CENSUS_API_KEY: 'key', CENSUS_SOURCES: 'github' },
  );
  const client = new Client({ name: 'test', version: '1' });
  await using _ = { [Symbol.asyncDispose]: () => client.close() };
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI_BIN, 'mcp'],
      env: box.env,
      cwd: box.project,
    }),
  );
  const entries = [{ name: 'own', command: 'node', args: ['own.js'] }];
  const { structuredContent } = await client.callTool({
    name: 'census_audit_config',
    arguments: { entries },
  });
  expect(structuredContent).toMatchObject({ entries: [{ decision: 'UNKNOWN' }] });
  expect(theirs.requests).toEqual([]);
});
