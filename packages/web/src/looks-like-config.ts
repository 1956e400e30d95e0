import { parseConfig } from '@census/config-parse';
import { isCensusError } from '@census/core';

/** The key under which clients keep servers, as JSON, TOML or YAML writes it. */
const SERVERS_KEY = /"(?:mcp|(?:mcp|context)?_?servers)"\s*:|^(?:\[mcp_servers|mcpServers:)/im;
const STARTS_AS_DATA = /^\s*(?:[{["]|\/[/*]|[\w.-]+ *=|mcpServers:)/;

/** Whether a text is an MCP config, even a broken one or one under another file's name. */
export function looksLikeConfig(text: string, filename: string | undefined): boolean {
  if ([filename, undefined].some((name) => launchesServers(text, name))) return true;
  // Prose or a script that quotes a config is what scans are for.
  return (
    !/\.(?:[cm]?[jt]s|py|sh)$/.test(filename ?? '') && STARTS_AS_DATA.test(text) && SERVERS_KEY.test(text)
  );
}

function launchesServers(text: string, filename: string | undefined): boolean {
  try {
    return parseConfig(text, { filename }).entries.some(({ url, command }) => url || command);
  } catch (error) {
    if (isCensusError(error)) return false;
    throw error;
  }
}
