import type { Row } from '@census/core';
import { shownBase } from '../http/address.ts';
import type { HttpRequest } from '../http/client.ts';
import { wrongShape } from '../http/failure.ts';
import { objectOf } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { isKnownLatest, isSuperseded, recordToRow } from './record.ts';

export interface RegistryPage {
  rows: Row[];
  /** Of a page of changes: versions that may not be the latest, or whose deletion may have made another so. */
  doubtful?: Row[];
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
      // Only `authorization` is dropped on the way to another host.
      ...(Object.keys(headers ?? {}).some((name) => name !== 'authorization') && { redirect: 'manual' }),
      signal,
      expect,
      onWait,
      ...PATIENCE,
    });

  return {
    address,
    async page({ cursor, updatedSince }) {
      const query = new URLSearchParams({ include_deleted: 'true', limit: '100' });
      // Deleting the latest version moves that mark to an older record and leaves its date, so changes are read for all.
      if (updatedSince === undefined) query.set('version', 'latest');
      else query.set('updated_since', new Date(updatedSince).toISOString());
      if (cursor !== undefined) query.set('cursor', cursor);
      // Dated before the request, so that a slow answer cannot undo a later one in another process.
      const origin = { address, seenAt: now() };
      const { body, date } = await get(`/servers?${query}`);
      const { records, nextCursor } = readPage(body);
      const page = { rows: [] as Row[], doubtful: [] as Row[], skipped: 0, nextCursor, date };
      for (const record of records) {
        const row = recordToRow(record, origin);
        const isChange = updatedSince !== undefined;
        if (isSuperseded(record) && !(isChange && row?.status === 'deleted')) continue;
        if (row === null) page.skipped++;
        else if (isChange && (row.status === 'deleted' || !isKnownLatest(record))) page.doubtful.push(row);
        else page.rows.push(row);
      }
      return page;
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
