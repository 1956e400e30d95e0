import { isCensusError, shellQuote } from '@census/core';
import { toolsDigest } from '@census/drift/digest';

import { type Catalog, createScrub, type Place, type Scrub } from '@census/lock';
import { loginFor } from './logins.ts';

import { isRemote, type Plan } from './plan.ts';
import type { Machine } from './servers.ts';

const SHOWN_OUTPUT_LINES = 8;

/** Why a server's tools are not known. `output` is the end of its stderr, without its secrets. */
export interface Gap {
  code: string;
  message: string;
  output?: string[];
}

export type Listing =
  { catalog: Catalog; scrub: Scrub; gap?: never } | { catalog?: never; scrub?: never; gap: Gap };

/** Starts or contacts the server, and reads its whole catalog. */
export async function listCatalog(
  plan: Plan,
  place: Place,
  machine: Machine,
  timeoutMs?: number,
): Promise<Listing> {
  const { entry, env, headers, cwd, inherited, reads, missing } = plan;
  const given = Object.fromEntries(
    reads.filter((name) => !(name in inherited)).map((name) => [name, machine.env[name]]),
  );
  const login = isRemote(entry) ? await loginFor(machine, entry.url ?? '', headers) : undefined;
  // Made afterwards, since a token may be renewed on the way.
  const scrubOf = () => {
    const tokens = login?.sentTokens().map((token, at) => [`OAuth token ${at}`, token]) ?? [];
    return createScrub(entry, { ...env, ...headers, ...Object.fromEntries(tokens) }, place);
  };
  const { listHttpTools, listStdioTools } = await import('@census/sources/tools');
  try {
    const { url = '', command, args } = entry;
    if (!url && !command) return { gap: { code: 'no_url_or_command', message: 'it has no URL or command' } };
    const {
      tools,
      instructions,
      prompts = [],
    } = isRemote(entry) || !command
      ? await listHttpTools({ url, headers, login }, { timeoutMs, env: machine.env })
      : await listStdioTools(
          { command, args, cwd, env: { ...inherited, ...env }, ...(plan.start as object) },
          { timeoutMs },
        );
    // Throws for a catalog that is nested too deep to be compared.
    toolsDigest(tools);
    toolsDigest(prompts.map((prompt) => ({ name: prompt.name, inputSchema: prompt })));
    const scrub = scrubOf();
    return { catalog: scrub({ instructions: instructions || null, tools, prompts }), scrub };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const scrub = scrubOf();
    const cause =
      login && error.details.status === 401 ? login.advice(shellQuote(entry.alias)) : scrub(error.message);
    const hint = missing.length > 0 ? `; no value was found for ${missing.join(', ')}` : '';
    const stderr = createScrub(entry, given, place)(scrub(String(error.details.stderr ?? '')));
    const output = stderr
      .split(/\r?\n/)
      .filter((line) => /^(?!\s+at ).*\w/.test(line))
      .slice(-SHOWN_OUTPUT_LINES);
    return { gap: { code: error.code.toLowerCase(), message: cause + hint, output } };
  }
}
