import { describe, expect, it } from 'vitest';
import { NOW, setUp } from './support.ts';

describe('npm', () => {
  it('reads tags, versions and what they say of themselves', async () => {
    const { npm, sources } = await setUp();
    npm.publish('@acme/mcp', '9.0.0', { deprecated: 'Use 2.x', publishedAt: '2025-01-01T00:00:00Z' });
    npm.publish('@acme/mcp', '2.0.0', {
      publishedAt: '2025-06-01T00:00:00Z',
      mcpName: 'com.acme/mcp',
      scripts: { postinstall: 'node setup.js' },
      repository: { url: 'git+https://github.com/acme/mcp.git' },
      maintainers: [{ name: 'a' }, { name: 'b' }],
    });
    const fact = await sources.packageInfo({ kind: 'npm', name: '@acme/mcp' });
    expect(fact).toMatchObject({ subject: 'npm:@acme/mcp', address: `${npm.url}/@acme%2fmcp`, seenAt: NOW });
    expect(fact.value).toMatchObject({
      status: 'published',
      maintainerNames: ['a', 'b'],
      firstPublishedAt: Date.UTC(2025, 0, 1),
      repositoryUrl: 'git+https://github.com/acme/mcp.git',
      maintainers: 2,
      claimedName: 'com.acme/mcp',
      tags: { latest: '2.0.0' },
      versions: {
        '9.0.0': { deprecated: 'Use 2.x', integrity: expect.stringMatching(/^sha512-/) },
        '2.0.0': { installScripts: true, integrity: expect.stringMatching(/^sha512-/) },
      },
    });
  });

  it('tells absent, unpublished and held packages apart from published ones', async () => {
    const { npm, sources } = await setUp();
    npm.unpublish('gone');
    npm.hold('held');
    const statusOf = async (name) => (await sources.packageInfo({ kind: 'npm', name })).value.status;
    expect(await Promise.all(['never', 'gone', 'held'].map(statusOf))).toEqual([
      'not_published',
      'not_published',
      'withheld',
    ]);
  });

  it('never lets a name change the request path', async () => {
    const { npm, pypi, sources } = await setUp();
    for (const name of ['..', '../-/whoami', 'a?b=c', 'a#b', '']) {
      for (const kind of ['npm', 'pypi']) {
        expect((await sources.packageInfo({ kind, name })).value.status).toBe('not_published');
      }
    }
    expect([...npm.requests, ...pypi.requests]).toEqual([]);
  });

  it('asks nobody about a private scope', async () => {
    const { npm, osv, sources } = await setUp({
      files: { '.npmrc': '@corp:registry=https://npm.corp.test/' },
    });
    const ref = { kind: 'npm', name: '@corp/tools' };
    await expect(sources.packageInfo(ref)).rejects.toMatchObject({ code: 'private_package' });
    expect(await sources.advisories([{ ...ref, version: '1.0.0' }])).toEqual([]);
    expect([...npm.requests, ...osv.requests]).toEqual([]);
  });
});

describe('PyPI', () => {
  it('reads a project under its normalised name', async () => {
    const { pypi, sources } = await setUp();
    pypi.publish('mcp-server-x', '0.9', { yanked: 'Broken', publishedAt: '2025-01-01T00:00:00Z' });
    pypi.publish('mcp-server-x', '0.10', {
      sdist: Buffer.from('source'),
      publishedAt: '2025-02-01T00:00:00Z',
    });
    pypi.publish('mcp-server-x', '1.0', {
      publishedAt: '2025-03-01T00:00:00Z',
      description: '# X\n<!-- mcp-name: io.github.x/server-x-->',
      project_urls: { Funding: 'https://github.com/sponsors/x', Homepage: 'https://github.com/x/x' },
    });
    const { subject, value } = await sources.packageInfo({ kind: 'pypi', name: 'MCP_server.X' });
    expect(subject).toBe('pypi:mcp-server-x');
    expect(value).toMatchObject({
      status: 'published',
      tags: { latest: '1.0' },
      claimedName: 'io.github.x/server-x',
      repositoryUrl: 'https://github.com/x/x',
      firstPublishedAt: Date.UTC(2025, 0, 1),
      versions: { 0.9: { yanked: 'Broken' }, '0.10': { installScripts: true }, '1.0': { yanked: undefined } },
    });
  });

  it('sees quarantine behind a 404, and an archived project', async () => {
    const { pypi, sources } = await setUp();
    pypi.setStatus('bad', 'quarantined');
    pypi.publish('old', '1.0');
    pypi.setStatus('old', 'archived');
    const read = async (name) => (await sources.packageInfo({ kind: 'pypi', name })).value;
    expect(await read('bad')).toMatchObject({ status: 'withheld' });
    expect(await read('old')).toMatchObject({ status: 'published', deprecated: 'The project is archived' });
    expect(await read('never')).toMatchObject({ status: 'not_published' });
  });
});

describe('GitHub', () => {
  it('follows a rename, and reports archived and missing repositories', async () => {
    const { github, sources } = await setUp({ env: { GITHUB_TOKEN: 'gh-token' } });
    github.add('acme/old', { id: 7, archived: true });
    github.rename('acme/old', 'acme/new');
    expect((await sources.repository('github:acme/old')).value).toMatchObject({ state: 'archived', id: '7' });
    expect((await sources.repository('github:acme/none')).value).toEqual({ state: 'missing' });
    expect(github.requests[0].headers.authorization).toBe('Bearer gh-token');
  });

  it('does not take a spent rate limit for a missing repository', async () => {
    const { github, sources } = await setUp();
    github.fail({ status: 403, headers: { 'x-ratelimit-remaining': '0' } });
    await expect(sources.repository('github:acme/x')).rejects.toThrow('rate limit');
  });
});
