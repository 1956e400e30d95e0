import type { Row } from '@census/core';
import { shownBase } from '../http/address.ts';
import type { HttpRequest } from '../http/client.ts';
import { wrongShape } from '../http/failure.ts';
import { objectOf } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { isSuperseded, recordToRow } from './record.ts';

export interface RegistryPage {
  rows: Row[];
  /** Records too odd to use. */
  skipped: number;
  /** Absent on the last page. */
  nextCursor?: string;
  /** The registry's own clock, if it told it. */
  date?: number;
}

export interface Registry {
  /** Without credentials. It is also the `address` of its rows. */
  address: string;
  /** The latest version of each server, deleted ones included. */
  page(request: { cursor?: string; updatedSince?: number }): Promise<RegistryPage>;
  /** The latest version that is not deleted: `absent` if there is none, `odd` if its record cannot be used. */
  latest(name: string): Promise<Row | 'absent' | 'odd'>;
}

// A sync has hundreds of pages and nobody waiting on any one of them, so it outlasts a rate limit.
const PATIENCE = { attempts: 6, maxWaitMs: 5 * 60_000 };

export function createRegistry(registry: Upstream, onWait?: HttpRequest['onWait']): Registry {
  const { http, headers, signal, now } = registry;
  // People paste the address with or without the API's own path.
  const [, root = '', version = '/v0.1'] =
    /^(.*?)(?:(\/v0(?:\.1)?)(?:\/servers)?)?$/.exec(registry.base) ?? [];
  const address = shownBase(root);
  const get = (path: string, expect?: number[]) =>
    http.json({
      source: 'mcp-registry',
      url: root + version + path,
      headers,
      signal,
      expect,
      onWait,
      ...PATIENCE,
    });

  return {
    address,
    async page({ cursor, updatedSince }) {
      const query = new URLSearchParams({ version: 'latest', include_deleted: 'true', limit: '100' });
      if (updatedSince !== undefined) query.set('updated_since', new Date(updatedSince).toISOString());
      if (cursor !== undefined) query.set('cursor', cursor);
      // Dated before the request, so that a slow answer cannot undo a later one in another process.
      const origin = { address, seenAt: now() };
      const { body, date } = await get(`/servers?${query}`);
      const { records, nextCursor } = readPage(body);
      const rows = records
        .filter((record) => !isSuperseded(record))
        .map((record) => recordToRow(record, origin));
      const usable = rows.filter((row) => row !== null);
      return { rows: usable, skipped: rows.length - usable.length, nextCursor, date };
    },
    async latest(name) {
      const origin = { address, seenAt: now() };
      const { body } = await get(`/servers/${encodeURIComponent(name)}/versions/latest`, [404, 410]);
      if (body === undefined) return 'absent';
      const row = recordToRow(body, origin);
      return row?.name === name ? row : 'odd';
    },
  };
}

function readPage(body: unknown): { records: unknown[]; nextCursor?: string } {
  const { servers, metadata } = objectOf(body);
  const nextCursor = objectOf(metadata).nextCursor ?? '';
  // Go writes an empty list as null.
  if ((!Array.isArray(servers) && servers !== null) || typeof nextCursor !== 'string') {
    throw wrongShape('mcp-registry', 'a page of servers');
  }
  return { records: servers ?? [], nextCursor: nextCursor || undefined };
}
