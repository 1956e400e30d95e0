import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Row } from '@census/core';
import { recordToRow } from '@census/sources/mcp-registry';
import type { Store } from '@census/store';

// Made-up servers in the proportions of the official registry: about two in three have a URL, some of
// them on a shared gateway, and two in five have a package. Server `n` is the same on every run.

const SYLLABLES =
  'ba co da fi gen hub io ka lo mer no pix qua ri sol tra ul vec wa xen yo zi ast ed on'.split(' ');
const COMMON = 'for and the with data search tools AI agents API access manage query your from via'.split(
  ' ',
);
const SCHEMA = 'https://schemas.example/schemas/2025-12-11/server.schema.json';

export function randomOf(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
}

function packageOf(share: number, owner: string, topic: string, version: string) {
  const variables = ['API_KEY', 'BASE_URL'].map((name) => ({
    description: `The ${name} that the server uses to reach ${topic}`,
    isRequired: true,
    format: 'string',
    name: `${topic.toUpperCase()}_${name}`,
  }));
  const [registryType, identifier] =
    share < 0.62
      ? ['npm', `@${owner}/${topic}-mcp`]
      : share < 0.9
        ? ['pypi', `${owner}-${topic}-mcp`]
        : ['oci', `images.example/${owner}/${topic}:${version}`];
  return { registryType, identifier, version, transport: { type: 'stdio' }, environmentVariables: variables };
}

/** Server `n` as the registry API would send it. Names come in no order, which is the harder case for an index. */
function registryRecord(n: number) {
  const random = randomOf(n);
  const pick = (list: string[]) => list[Math.floor(random() * list.length)] ?? '';
  const word = () => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES);
  const [owner, topic] = [word() + n.toString(36), word()];
  const version = `${Math.floor(random() * 3)}.${Math.floor(random() * 12)}.0`;
  const kind = random();
  const url =
    random() < 0.15 ? `https://gateway.example/@${owner}/${topic}/mcp` : `https://mcp.${owner}.example/mcp`;
  const time = new Date(Date.UTC(2025, 8, 1) + Math.floor(random() * 9e9)).toISOString();
  const status = random() < 0.97 ? 'active' : pick(['deprecated', 'deleted']);
  return {
    server: {
      $schema: SCHEMA,
      name: random() < 0.7 ? `io.github.${owner}/${topic}-mcp` : `example.${owner}/${topic}`,
      title: `${topic} MCP`,
      description: `MCP server ${Array.from({ length: 11 }, () => (random() < 0.5 ? pick(COMMON) : word())).join(' ')}`,
      repository: { url: `https://github.com/${owner}/${topic}`, source: 'github' },
      version,
      remotes: kind < 0.65 ? [{ type: 'streamable-http', url }] : undefined,
      packages: kind > 0.6 ? [packageOf(random(), owner, topic, version)] : undefined,
    },
    _meta: {
      'io.modelcontextprotocol.registry/official': {
        status,
        publishedAt: time,
        updatedAt: time,
        isLatest: true,
      },
    },
  };
}

export function registryRow(n: number, seenAt = Date.now()): Row {
  const row = recordToRow(registryRecord(n), { address: 'https://registry.example', seenAt });
  if (!row) throw new Error(`Record ${n} is not a valid one.`);
  return row;
}

function* pagesOf<T>(count: number, make: (n: number) => T): Generator<T[]> {
  for (let start = 0; start < count; start += 5000) {
    yield Array.from({ length: Math.min(5000, count - start) }, (_, n) => make(start + n));
  }
}

/** Stores the rows of servers 0 to `count - 1`. */
export async function fillStore(store: Store, count: number): Promise<void> {
  for (const rows of pagesOf(count, (n) => registryRow(n))) await store.write({ rows });
}

/** Writes their records as gzipped JSON Lines. */
export function writeRegistryFile(path: string, count: number): Promise<void> {
  function* text() {
    for (const lines of pagesOf(count, (n) => `${JSON.stringify(registryRecord(n))}\n`)) yield lines.join('');
  }
  return pipeline(text(), createGzip({ level: 1 }), createWriteStream(path));
}
