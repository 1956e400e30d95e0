import { parseConfig } from '@census/config-parse';
import { isCensusError, type ServerEntry } from '@census/core';
import { identifyingEntry } from '@census/resolve';

/** A key that holds servers, or a part of one, as JSON, TOML or YAML writes it. Its quotes may be missing. */
const CONFIG_KEY =
  /(?<![\w-])(?:mcp|(?:mcp|context)?_?servers|command|args|env|headers|(?:server|http)?url)["'“”]?\s*[:=]|^\[mcp_servers/im;
const DATA_LINE = /^\s*(?:[{}[\]"'“]|- [\w"'-]\S*(?:: |$)|[\w.-]+["']?(?: *= *\S|: *(?:$|[{["']|\S+$)))/;
const COMMENT = /^\s*(?:$|#|\/[/*]|```)/;
const DATA_SHARE = 0.6;
const FRONT_MATTER = /^\ufeff?---[ \t]*\r?\n.*?\n---[ \t]*(?=\r?\n\s*\S)/s;
/** The key with all that is indented under it. A list may stand at the key's own depth. */
const SERVERS_BLOCK = /^["']?mcp[-_]?servers["']?\s*:.*(?:\r?\n(?:[ \t#].*|- .*|[\]}].*|(?=\r?\n)))*/gim;

function entriesOf(text: string, filename: string | undefined): ServerEntry[] {
  try {
    return parseConfig(text, { filename }).entries.filter(({ url, command }) => url || command);
  } catch (error) {
    if (isCensusError(error)) return [];
    throw error;
  }
}

/** Whether a text is an MCP config or a piece of one, even a broken one or one under another file's name. */
export function looksLikeConfig(text: string, filename: string | undefined): boolean {
  if (FRONT_MATTER.test(text) || text.startsWith('#!')) return false;
  if ([filename, undefined].some((name) => entriesOf(text, name).length > 0)) return true;
  // Prose or a script that quotes a config is what scans are for.
  const lines = text.split(/\r?\n/).filter((line) => !COMMENT.test(line));
  const isScript = /\.(?:[cm]?[jt]s|py|sh)$/.test(filename ?? '') && !/^\s*[{"]/.test(text);
  const isData = lines.filter((line) => DATA_LINE.test(line)).length >= DATA_SHARE * lines.length;
  return !isScript && (isData || lines.length === 1) && CONFIG_KEY.test(text) && /[{[]|\n/.test(text);
}

/** An agent file with the servers in its front matter reduced as a config's are. Every line keeps its number. */
export function withoutServerSecrets(text: string): string {
  return text.replace(FRONT_MATTER, (frontMatter) =>
    frontMatter.replace(SERVERS_BLOCK, (block) => {
      const servers = entriesOf(`---\n${block}\n---\n`, 'agent.md')
        .map(identifyingEntry)
        .map(({ alias, url, command, args }) => [alias, url ? { url } : { command, args }]);
      return `mcpServers: ${JSON.stringify(Object.fromEntries(servers))}${block.replace(/[^\n]/g, '')}`;
    }),
  );
}
