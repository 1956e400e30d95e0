import { describe, expect, it } from 'vitest';
import { createClient } from '../src/index.ts';

describe('private scopes', () => {
  const refusing = createClient({
    url: 'http://127.0.0.1:1',
    privateScopes: ['@acme', 'pypi:acme-*'],
    fetch: () => expect.unreachable('Nothing may be sent.'),
  });

  it.each([
    ['lookup', () => refusing.lookup('@acme/tools@1.0.0')],
    ['search', () => refusing.search('tools by @ACME/tools')],
    ['history', () => refusing.history('npm:@acme/tools')],
    ['stamp', () => refusing.stamp('pypi:Acme_Tools')],
    ['scanPackage', () => refusing.scanPackage('pypi:acme.tools==2')],
    ['verdict', () => refusing.verdict({ ecosystem: 'npm', name: '@acme/tools' })],
  ])('%s refuses a private name', async (_, call) => {
    await expect(call()).rejects.toMatchObject({ code: 'private_package' });
  });
});
