import { CensusError, type SourceName } from '@census/core';
import { createHttp, type Http, type Patience } from './http/client.ts';
import { registryHeaders } from './mcp-registry/headers.ts';
import { npmBase, npmCredentials, npmRoute } from './npm/access.ts';
import { type NpmConfig, readNpmConfig } from './npm-config/user.ts';
import type { ResolveHost } from './probe/guard.ts';
import type { Prober } from './probe/prober.ts';
import { baseUrl, type Env, readSettings, UPSTREAMS, type UpstreamName } from './settings.ts';
import type { Upstream } from './upstream.ts';

export interface SourcesOptions extends Partial<Patience> {
  env: Env;
  offline?: boolean;
  /** The user's home folder, for their npm configuration. */
  home?: string;
  now?: () => number;
  /** Replaces the system's name look-up for probes. */
  resolveHost?: ResolveHost;
}

/** The settings and connections that all sources share. Nothing is read or opened before it is needed. */
export interface Context {
  env: Env;
  home: string | undefined;
  enabled(name: SourceName): boolean;
  npmConfig(): NpmConfig;
  /** Throws `source_disabled` if the settings forbid asking it, as does `prober`. `url` replaces its address. */
  upstream(name: UpstreamName | 'npm', signal?: AbortSignal, url?: string): Upstream;
  /** For a server that is not one of the sources. Throws `source_disabled` only offline. */
  anyHost(): Http;
  prober(): Promise<Prober>;
  close(): Promise<void>;
}

const PROBE_TIMEOUT_MS = 10_000;

export function createContext(options: SourcesOptions): Context {
  const { env, offline, home, now = Date.now, resolveHost, ...patience } = options;
  const settings = readSettings(env, offline);
  let config: NpmConfig | undefined;
  let prober: Promise<Prober> | undefined;
  const npmConfig = () => (config ??= readNpmConfig({ env, home }));
  const http = createHttp(() => ({ env }), patience);
  const npmHttp = createHttp(() => npmRoute(npmConfig(), env), patience);

  function requireEnabled(source: SourceName): void {
    if (settings.enabled.has(source)) return;
    const why = settings.offline ? 'Census is set to work offline' : 'CENSUS_SOURCES leaves it out';
    throw new CensusError('source_disabled', `The source ${source} cannot be asked: ${why}.`, {
      details: { source },
    });
  }

  function upstream(name: UpstreamName | 'npm', signal?: AbortSignal, url?: string): Upstream {
    requireEnabled(name);
    if (name === 'npm') {
      const base = npmBase(npmConfig());
      return { http: npmHttp, base, headers: npmCredentials(npmConfig(), `${base}/`), now, signal };
    }
    const base = url === undefined ? settings.urls[name] : baseUrl(url, "The registry's address");
    return { http, base, headers: credentialsFor(name, base, env), now, signal };
  }

  /** A mirror may be inside a network that is cut off, so only a public service can vouch for the connection. */
  async function reachesInternet(signal?: AbortSignal): Promise<boolean> {
    const witness = (['mcp-registry', 'osv', 'pypi', 'github'] as const).find(
      (name) => settings.enabled.has(name) && settings.urls[name] === UPSTREAMS[name].fallback,
    );
    if (!witness) return false;
    const request = {
      source: witness,
      url: settings.urls[witness],
      expect: [404],
      attempts: 1,
      timeoutMs: 5000,
      signal,
    };
    return http.request(request, async () => true).then(Boolean, () => false);
  }

  async function openProber(): Promise<Prober> {
    const [{ createProber }, { resolveWithSystem }] = await Promise.all([
      import('./probe/prober.ts'),
      import('./probe/guard.ts'),
    ]);
    return createProber({
      env,
      now,
      reachesInternet,
      timeoutMs: patience.timeoutMs ?? PROBE_TIMEOUT_MS,
      allowLoopback: settings.probeLoopback,
      resolveHost: resolveHost ?? resolveWithSystem,
    });
  }

  return {
    env,
    home: home ?? env.HOME ?? env.USERPROFILE,
    npmConfig,
    anyHost() {
      if (settings.offline)
        throw new CensusError('source_disabled', 'No server can be asked: Census is set to work offline.');
      return http;
    },
    upstream,
    enabled: (name) => settings.enabled.has(name),
    async prober() {
      requireEnabled('probe');
      prober ??= openProber();
      return prober;
    },
    async close() {
      const opened = await prober?.catch(() => undefined);
      prober = undefined;
      await Promise.all([http.close(), npmHttp.close(), opened?.close()]);
    },
  };
}

const bearer = (token = ''): Record<string, string> =>
  token.trim() ? { authorization: `Bearer ${token.trim()}` } : {};

function credentialsFor(name: UpstreamName, base: string, env: Env): Record<string, string> {
  if (name === 'github') return bearer(env.GITHUB_TOKEN || env.GH_TOKEN);
  // The official registry needs none, so any that are set were meant for another.
  if (name !== 'mcp-registry' || new URL(base).origin === UPSTREAMS[name].fallback) return {};
  return { ...bearer(env.CENSUS_MCP_REGISTRY_TOKEN), ...registryHeaders(env.CENSUS_MCP_REGISTRY_HEADERS) };
}
