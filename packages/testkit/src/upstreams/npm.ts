import { createHash } from 'node:crypto';
import { type Loopback, startLoopback } from './loopback.ts';

export interface NpmRelease {
  /** Default: long ago. */
  publishedAt?: string;
  /** Served at `dist.tarball`, with its true digests. */
  tarball?: Uint8Array;
  /** Other fields of the manifest: `deprecated`, `scripts`, `mcpName`, `repository`, `maintainers`, `dist`… */
  [field: string]: unknown;
}

export interface NpmAdvisory {
  id: string;
  severity: string;
  vulnerable_versions: string;
  title?: string;
  cwe?: string[];
}

export interface NpmUpstream extends Loopback {
  /** Adds a version, and points `latest` at it unless another tag is given. */
  publish(name: string, version: string, release?: NpmRelease, tag?: string): void;
  /** The whole package, or one version of it. */
  unpublish(name: string, version?: string): void;
  /** Replaces a package with npm's security-holding stub. */
  hold(name: string): void;
  /** Lists an advisory at the bulk endpoint. */
  advise(name: string, advisory: NpmAdvisory): void;
  /** Off by default, as behind a read-only mirror: the bulk endpoint then answers 405. `advise` turns it on. */
  answersAudits: boolean;
}

interface Packument {
  name: string;
  'dist-tags'?: Record<string, string>;
  versions?: Record<string, Record<string, unknown>>;
  time: Record<string, unknown>;
  maintainers?: unknown;
}

export const LONG_AGO = '2024-01-15T12:00:00.000Z';

export async function startNpm(): Promise<NpmUpstream> {
  const packuments = new Map<string, Packument>();
  const advisories = new Map<string, object[]>();

  const server = await startLoopback(({ method, body }, { pathname }) => {
    if (method === 'POST') {
      if (!npm.answersAudits || pathname !== '/-/npm/v1/security/advisories/bulk') return { status: 405 };
      const asked = JSON.parse(body);
      return { json: Object.fromEntries([...advisories].filter(([name]) => name in asked)) };
    }
    const [, name = '', spec] =
      /^\/((?:@[^/]+\/)?[^/]+)(?:\/([^/]+))?$/.exec(decodeURIComponent(pathname)) ?? [];
    const packument = packuments.get(name);
    const json = spec ? packument?.versions?.[packument['dist-tags']?.[spec] ?? spec] : packument;
    return json && { json };
  });

  function distOf(name: string, version: string, bytes: Uint8Array) {
    return {
      tarball: server.serve(`/${name}/-/${name.split('/').at(-1)}-${version}.tgz`, bytes),
      shasum: createHash('sha1').update(bytes).digest('hex'),
      integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}`,
    };
  }

  const npm: NpmUpstream = {
    ...server,
    answersAudits: false,
    publish(name, version, { publishedAt = LONG_AGO, tarball, ...fields } = {}, tag = 'latest') {
      const before = packuments.get(name);
      const dist = {
        ...distOf(name, version, tarball ?? Buffer.from(`${name}@${version}`)),
        ...(fields.dist as object),
      };
      packuments.set(name, {
        name,
        'dist-tags': { ...before?.['dist-tags'], [tag]: version },
        versions: { ...before?.versions, [version]: { name, version, ...fields, dist } },
        time: { created: publishedAt, ...before?.time, modified: publishedAt, [version]: publishedAt },
        maintainers: fields.maintainers ?? before?.maintainers,
      });
    },
    unpublish(name, version) {
      const { versions = {}, 'dist-tags': tags = {} } = packuments.get(name) ?? {};
      if (version) {
        delete versions[version];
        if (tags.latest === version) tags.latest = Object.keys(versions).at(-1) ?? '';
        return;
      }
      packuments.set(name, { name, time: { created: LONG_AGO, unpublished: { time: LONG_AGO } } });
    },
    hold(name) {
      packuments.delete(name);
      npm.publish(name, '0.0.1-security', {
        description: 'security holding package',
        repository: 'npm/security-holder',
      });
    },
    advise(name, { id, ...fields }) {
      npm.answersAudits = true;
      const listed = advisories.get(name) ?? [];
      const url = `https://github.com/advisories/${id}`;
      advisories.set(name, [
        ...listed,
        { id: 1000 + listed.length, url, title: `Flaw in ${name}`, ...fields },
      ]);
    },
  };
  return npm;
}
