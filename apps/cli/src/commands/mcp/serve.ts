import { finished } from 'node:stream/promises';
import { createToolServer, localTools } from '@census/mcp-tools';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import manifest from '../../../package.json' with { type: 'json' };
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';

/** Serves until the client closes stdin. */
export function serveTools(context: Context, flags: CensusFlags): Promise<void> {
  return withCensus(context, { ...flags, startedByEntry: true }, async (census) => {
    const tools = await localTools(census);
    const server = serveStdio(() => createToolServer({ version: manifest.version, tools }));
    await finished(process.stdin).catch(() => {});
    await server.close();
  });
}
