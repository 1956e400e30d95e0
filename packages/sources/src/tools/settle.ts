import { setTimeout } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';

/** How long a server that announces changes is given to add tools: to an empty list, and to any other. */
const QUIET_MS = { empty: 3000, other: 500 };
const MOST_READINGS = 5;
const FIRST_VERSION_WITHOUT_HANDSHAKE = '2026-07-28';

/** Reads again for as long as the server says, just after the handshake, that its lists have changed. */
export async function readSettled<Lists extends { tools: unknown[] }>(
  client: Client,
  read: () => Promise<Lists>,
  signal: AbortSignal,
): Promise<Lists> {
  const { tools, prompts } = client.getServerCapabilities() ?? {};
  const hasHandshake = (client.getNegotiatedProtocolVersion() ?? '') < FIRST_VERSION_WITHOUT_HANDSHAKE;
  if (!hasHandshake || !(tools?.listChanged || prompts?.listChanged)) return read();
  let announce = () => {};
  client.setNotificationHandler('notifications/tools/list_changed', () => announce());
  client.setNotificationHandler('notifications/prompts/list_changed', () => announce());
  for (let reading = 1; ; reading++) {
    const announced = new Promise<boolean>((resolve) => {
      announce = () => resolve(true);
    });
    const lists = await read();
    if (reading === MOST_READINGS) return lists;
    const isEmpty = lists.tools.length === 0 && tools?.listChanged;
    const heard = new AbortController();
    const quiet = setTimeout(QUIET_MS[isEmpty ? 'empty' : 'other'], false, {
      signal: AbortSignal.any([signal, heard.signal]),
    });
    const hasChanged = await Promise.race([announced, quiet]);
    heard.abort();
    // Over HTTP an announcement is lost unless the server keeps a stream for it.
    if (!hasChanged) return isEmpty ? read() : lists;
  }
}
