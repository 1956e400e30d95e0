import { CensusError, SOURCE_NAMES, type SourceName } from '@census/core';

export type Env = Record<string, string | undefined>;

export const UPSTREAMS = {
  pypi: { variable: 'CENSUS_PYPI_URL', fallback: 'https://pypi.org' },
  osv: { variable: 'CENSUS_OSV_URL', fallback: 'https://api.osv.dev' },
  github: { variable: 'CENSUS_GITHUB_URL', fallback: 'https://api.github.com' },
  'mcp-registry': {
    variable: 'CENSUS_MCP_REGISTRY_URL',
    fallback: 'https://registry.modelcontextprotocol.io',
  },
} as const;

export type UpstreamName = keyof typeof UPSTREAMS;

export interface Settings {
  offline: boolean;
  enabled: ReadonlySet<SourceName>;
  urls: Record<UpstreamName, string>;
  probeLoopback: boolean;
}

export function readSettings(env: Env, askedOffline = false): Settings {
  const offline = askedOffline || isOn(env.CENSUS_OFFLINE);
  const named = namedSources(env.CENSUS_SOURCES);
  const url = (name: UpstreamName) => {
    const { variable, fallback } = UPSTREAMS[name];
    return baseUrl(env[variable] || fallback, variable);
  };
  return {
    offline,
    enabled: new Set(offline ? [] : named),
    urls: { pypi: url('pypi'), osv: url('osv'), github: url('github'), 'mcp-registry': url('mcp-registry') },
    probeLoopback: isOn(env.CENSUS_PROBE_LOOPBACK),
  };
}

/** An http(s) address that paths can be added to. The error never quotes it, since it may hold a password. */
export function baseUrl(text: string, setting: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new CensusError('invalid_setting', `${setting} must start with https:// or http://.`);
  }
  url.search = '';
  url.hash = '';
  return url.href.replace(/\/+$/, '');
}

function isOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? '');
}

function namedSources(list: string | undefined): readonly SourceName[] {
  if (!list?.trim()) return SOURCE_NAMES;
  return (list.toLowerCase().match(/[^\s,]+/g) ?? []).map((word) => {
    const name = SOURCE_NAMES.find((known) => known === word);
    if (name) return name;
    throw new CensusError(
      'invalid_setting',
      `CENSUS_SOURCES names an unknown source, "${word.slice(0, 40)}". The sources are ${SOURCE_NAMES.join(', ')}.`,
    );
  });
}
