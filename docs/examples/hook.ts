// A PreToolUse hook (matcher "mcp__.*") on the SDK. It denies calls to the servers of the project's .mcp.json
// that Census blocks. Needs CENSUS_URL, and takes CENSUS_API_KEY. Run it with tsx, or with Node 22.18 or later.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type Cache, createClient } from '@census/sdk';

const { CENSUS_URL = '', CENSUS_API_KEY, CLAUDE_PROJECT_DIR, XDG_CACHE_HOME } = process.env;
const folder = join(XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'census-hook');

const cache: Cache = {
  get: (key) => readFile(join(folder, `${key}.json`), 'utf8'),
  async set(key, report) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, `${key}.json`), report);
  },
};

async function objection(): Promise<string | undefined> {
  const call = (await json(process.stdin)) as { cwd: string; tool_name: string };
  const path = join(CLAUDE_PROJECT_DIR ?? call.cwd, '.mcp.json');
  if (!existsSync(path)) return undefined;

  const census = createClient({
    url: CENSUS_URL,
    apiKey: CENSUS_API_KEY,
    cache,
    // Your own scopes go here. Their names are never sent.
    privateScopes: ['@acme'],
    timeoutMs: 9000,
    retries: 0,
  });
  const { entries } = await census.audit(await readFile(path));
  const isCalled = (alias: string) => call.tool_name.startsWith(`mcp__${alias.replace(/[^\w-]/g, '_')}__`);
  const blocked = entries.find(({ alias, decision }) => decision === 'BLOCK' && isCalled(alias));
  const causes = blocked?.reasons.filter(({ result }) => result === 'block').map(({ code }) => code);
  return causes && `this server is blocked: ${causes.join(', ')}`;
}

// Exit code 2 denies the call; after a crash, most clients would let it run.
const why = await objection().catch((error: Error) => `the config could not be audited: ${error.message}`);
if (why) {
  console.error(`Census: ${why}`);
  process.exitCode = 2;
}
