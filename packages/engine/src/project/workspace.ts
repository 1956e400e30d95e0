import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { isCensusError } from '@census/core';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import { censusHome, storePath } from '@census/store/home';
import type { Auditor } from '../audit/index.ts';
import type { CensusOptions } from './options.ts';
import type { StartedBy } from './own-environment.ts';
import type { Fetched } from './policy/fetch.ts';
import type { LoadedPolicy, PolicyOptions } from './policy/files.ts';

const POLICY_TIMEOUT_MS = 5000;

/**
 * One machine and one folder on it: what every use case of `openCensus` starts from.
 * Nothing is loaded, read or opened before it is first needed, so a short command stays short.
 */
export class Workspace {
  readonly options: CensusOptions & { startedBy?: StartedBy };
  readonly cwd: string;
  readonly home: string;
  readonly env: Record<string, string | undefined>;
  /** The folder of the local store and caches. It may not exist yet. */
  readonly censusHome: string;
  /** The server that audits go through, if any. */
  readonly server: string | undefined;
  readonly now: () => number;
  readonly #policies = new Map<string, Promise<LoadedPolicy>>();
  readonly #opened: { close(): Promise<void> }[] = [];
  #fetchedPolicy: Promise<Fetched> | undefined;
  #store: Promise<Store> | undefined;
  #cache: Promise<Store> | undefined;
  #sources: Promise<Sources> | undefined;
  #auditor: Promise<Auditor> | undefined;
  #hasWarnedOfCache = false;

  constructor(options: Workspace['options']) {
    const { env = process.env, now = Date.now } = options;
    this.options = options;
    this.cwd = resolve(options.cwd);
    this.home = options.home ?? (env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] || homedir());
    this.env = options.offline ? { ...env, CENSUS_OFFLINE: '1' } : env;
    this.censusHome = censusHome(env, this.home);
    // `offline` outranks the variable, but not a server that the same call names.
    this.server = (options.server ?? (options.offline ? undefined : env.CENSUS_URL)) || undefined;
    this.now = now;
  }

  readonly stdin = (): AsyncIterable<Uint8Array> => this.options.stdin?.() ?? process.stdin;
  readonly warn = (message: string): void => this.options.onWarning?.(message);
  readonly progress = (text: string, fraction?: number): void => this.options.onProgress?.(text, fraction);

  /** Is this path Census itself? */
  readonly isCensus = (path: string): boolean => {
    const { program } = this.options;
    try {
      return program !== undefined && isAbsolute(path) && realpathSync(path) === realpathSync(program);
    } catch {
      return false;
    }
  };

  /** The policy in force. No other code reads one, so no door can miss the file that the user named. */
  policy({
    root = this.cwd,
    base,
    projectTrusted,
    skipProject,
    skipFiles,
  }: PolicyOptions = {}): Promise<LoadedPolicy> {
    const options = { root, base, projectTrusted, skipProject, skipFiles };
    const key = JSON.stringify(options);
    const policy =
      this.#policies.get(key) ??
      import('./policy/files.ts').then(({ readPolicy }) => readPolicy(this, options));
    this.#policies.set(key, policy);
    return policy;
  }

  /** What the server says of its policy now. It is asked once, and only with a key. */
  fetchPolicy(timeoutMs = POLICY_TIMEOUT_MS): Promise<Fetched> | undefined {
    const { server, env } = this;
    if (!server || !env.CENSUS_API_KEY?.trim()) return undefined;
    this.#fetchedPolicy ??= import('./policy/fetch.ts').then(({ fetchPolicy }) =>
      fetchPolicy(this, server, timeoutMs),
    );
    return this.#fetchedPolicy;
  }

  forgetPolicy(): void {
    this.#fetchedPolicy = undefined;
    this.#policies.clear();
  }

  /** The store on disk. Throws where it cannot be made. */
  store(): Promise<Store> {
    this.#store ??= this.#openStore(storePath(this.censusHome));
    return this.#store;
  }

  /** The store, for work that only caches and so can go on where nothing can be written. */
  cache(): Promise<Store> {
    this.#cache ??= this.store().catch((error) => {
      // A store that exists may hold advisories, and a PASS without them would not be earned.
      if (!isCensusError(error) || existsSync(storePath(this.censusHome))) throw error;
      this.#onCacheError(error);
      return this.#openStore(':memory:');
    });
    return this.#cache;
  }

  sources(): Promise<Sources> {
    const { env, home, now } = this;
    this.#sources ??= import('@census/sources').then(({ createSources }) =>
      this.closeLater(createSources({ env, home, now })),
    );
    return this.#sources;
  }

  /** The auditor on this machine's store. With `deadlineMs`, one that waits that long for its sources. */
  auditor(deadlineMs?: number): Promise<Auditor> {
    if (deadlineMs !== undefined) return this.#createAuditor(deadlineMs);
    this.#auditor ??= this.#createAuditor(undefined);
    return this.#auditor;
  }

  closeLater<Resource extends { close(): Promise<void> }>(resource: Resource): Resource {
    this.#opened.push(resource);
    return resource;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#store, this.#cache, this.#sources]);
    this.#store = this.#cache = this.#sources = this.#auditor = undefined;
    await Promise.all(this.#opened.splice(0).map((resource) => resource.close()));
  }

  async #createAuditor(deadlineMs: number | undefined): Promise<Auditor> {
    const { createAuditor } = await import('../audit/index.ts');
    const [sources, store] = [await this.sources(), await this.cache()];
    return createAuditor({
      store,
      sources,
      now: this.now,
      deadlineMs,
      onCacheError: this.#onCacheError,
      onProgress: this.progress,
      // A person at a terminal can wait longer than a server's caller.
      ...(deadlineMs === undefined && { treeDeadlineMs: 50_000 }),
    });
  }

  async #openStore(path: string): Promise<Store> {
    const { openSqliteStore } = await import('@census/store/sqlite');
    return this.closeLater(await openSqliteStore({ path }));
  }

  readonly #onCacheError = (error: Error): void => {
    if (!this.#hasWarnedOfCache) this.warn(`${error.message}\nGoing on without caching.`);
    this.#hasWarnedOfCache = true;
  };
}
