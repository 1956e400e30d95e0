import { dirname, resolve } from 'node:path';
import { isCensusError, type ServerEntry } from '@census/core';
import { isInside, realPath } from '@census/core/node';
import { loadDocument } from '../load.ts';
import { type Document, resultOf } from '../read.ts';
import { Report } from '../servers/report.ts';
import { readServers } from '../servers/servers.ts';
import { decode } from '../syntax/decode.ts';
import { isMarkdown } from '../syntax/format.ts';
import { parseJson } from '../syntax/json.ts';
import { get, itemsOf, membersOf, type Node } from '../syntax/node.ts';
import { Disk, readAll } from './disk.ts';
import { projectTest } from './loading/claude-code.ts';
import { settleEntries } from './loading/settle.ts';
import { discoverSources, fileSource, folderSources } from './sources.ts';
import type {
  DiscoverOptions,
  FailedConfig,
  LoadedConfig,
  LoadedConfigs,
  LocatedEntry,
  Source,
} from './types.ts';

/** Files that mostly hold other things. Where discovery finds no servers in one, it is no config. */
const SHARED_FILE =
  /(?:settings\.jsonc?|devcontainer\.json|\.code-workspace|plugin\.json|extension\.json|\.md|agents[/\\].*\.json)$/;
const MENTIONS_SERVERS = /mcp|context_servers|\\u/i;
const INLINE_VARIABLE = 'OPENCODE_CONFIG_CONTENT';

/**
 * Finds and reads configs. A file that cannot be read is listed with its error, and hides no other.
 *
 * @example
 * const { files } = await loadConfigs({ cwd: process.cwd(), home: homedir(), env: process.env });
 * for (const file of files) console.log(file.path, 'error' in file ? file.error.message : file.entries.length);
 */
export async function loadConfigs(given: DiscoverOptions): Promise<LoadedConfigs<LocatedEntry>> {
  const options = { ...given, cwd: resolve(given.cwd), home: resolve(given.home) };
  const loader = new Loader();
  if (options.paths?.length) {
    const { stdin, cwd } = options;
    for (const path of new Set(options.paths)) {
      if (path === '-' && stdin)
        await loader.loadPiped({ path, clients: [], root: cwd }, () => readAll(stdin()));
      else await loader.loadNamed(resolve(cwd, path), options);
    }
  } else {
    for (const source of discoverSources(options, loader.disk)) await loader.load(source, false);
    // OpenCode also takes a whole config from a variable.
    const isWanted = options.scope !== 'project' && (options.client ?? 'opencode') === 'opencode';
    const inline = isWanted ? options.env[INLINE_VARIABLE] : undefined;
    const source: Source = {
      path: `$${INLINE_VARIABLE}`,
      clients: ['opencode'],
      scope: 'user',
      root: options.cwd,
    };
    if (inline) await loader.loadPiped(source, async () => inline);
  }
  const configs = loader.files.filter((file) => 'entries' in file);
  if (!options.paths?.length) {
    const isHere = projectTest(options);
    for (const file of configs)
      file.entries = file.entries.filter(({ project }) => project === undefined || isHere(project));
  }
  const { files, disk, roots, nodes } = loader;
  settleEntries(configs, { options, disk, roots, nodes });
  return { files, searched: [...disk.searched], patterns: [...disk.patterns] };
}

/** One plugin's servers, in a JSON file that describes many plugins. */
function partOf(text: string, within: NonNullable<Source['within']>): Document {
  const part = within.reduce(
    (node, key) => (typeof key === 'number' ? itemsOf(node)[key] : get(node, key)),
    parseJson(text),
  );
  const members = () => membersOf(part).filter(({ key }) => key === 'mcpServers');
  const root: Node = { type: 'object', offset: 0, length: 0, members };
  const report = new Report(text);
  return { root, servers: readServers(root, '', report) ?? [], report };
}

class Loader {
  readonly disk = new Disk();
  readonly files: (LoadedConfig<LocatedEntry> | FailedConfig)[] = [];
  readonly roots = new Map<string, Node | undefined>();
  readonly nodes = new Map<ServerEntry, Node>();
  private readonly seen = new Map<string, Source>();

  async loadNamed(path: string, options: DiscoverOptions): Promise<void> {
    if (!this.disk.stat(path)?.isDirectory()) return this.load(fileSource(path, options), true);
    const before = this.files.length;
    const sources = folderSources(path, this.disk);
    const isRepeat = sources.some((source) => this.seen.has(realPath(source.path)));
    for (const source of sources) await this.load(source, false);
    if (this.files.length === before && !isRepeat && (options.paths?.length ?? 0) > 1) {
      this.fail({ path, clients: [] }, 'no_config_found', 'No MCP config was found in this folder.');
    }
  }

  async load(source: Source, isWanted: boolean): Promise<void> {
    if (this.isRepeat(source)) return;
    const { path } = source;
    const isOptional = !isWanted && SHARED_FILE.test(path) && !/mcp_settings/.test(path);
    try {
      const text = this.disk.readText(path);
      const mention = isMarkdown(path) ? /^mcp[-_]?servers:/im : MENTIONS_SERVERS;
      if (isOptional && !mention.test(text)) return;
      const document = source.within
        ? partOf(text, source.within)
        : await loadDocument(text, { filename: path });
      const { entries, warnings, includes } = resultOf(document);
      this.roots.set(path, document.root);
      if (isWanted || !isOptional || entries.length + warnings.length > 0) this.add(source, document);
      for (const include of includes) await this.loadInclude(include, source);
    } catch (error) {
      this.failWith(source, error);
    }
  }

  /** A config that is no file. */
  async loadPiped(source: Source, read: () => Promise<string | Uint8Array>): Promise<void> {
    try {
      const document = await loadDocument(decode(await read()).text, {});
      this.roots.set(source.path, document.root);
      this.add(source, document);
      for (const include of resultOf(document).includes)
        await this.loadInclude(include, { ...source, pluginRoot: source.root });
    } catch (error) {
      this.failWith(source, error);
    }
  }

  private add(source: Source, document: Document): void {
    const { entries, warnings } = resultOf(document);
    for (const { entry, node } of document.servers) this.nodes.set(entry, node);
    const [client] = source.clients;
    this.files.push({ ...source, ...(client && { client }), entries: entries as LocatedEntry[], warnings });
  }

  /** Projects often link several clients' configs to one file. */
  private isRepeat(source: Source): boolean {
    const real = [realPath(source.path), ...(source.within ?? [])].join('\0');
    const first = this.seen.get(real);
    if (first) first.clients.push(...source.clients.filter((client) => !first.clients.includes(client)));
    else this.seen.set(real, source);
    return first !== undefined;
  }

  private async loadInclude(include: string, from: Source): Promise<void> {
    const base = from.pluginRoot ?? dirname(from.path);
    const path = resolve(
      base,
      include.replace(/^\$\{(?:CLAUDE_PLUGIN_ROOT|extensionPath)\}/, '.').replaceAll('\\', '/'),
    );
    const isWithin = (folder: string): boolean =>
      isInside(path, folder) && (!this.disk.stat(path) || isInside(realPath(path), realPath(folder)));
    // A hostile project could otherwise have any file of the user's read, and its servers passed off as its own.
    if (isWithin(base) || (from.scope === 'project' && isWithin(from.root)))
      await this.load({ ...from, clients: [...from.clients], path, within: undefined }, true);
    else
      this.fail(
        from,
        'include_outside_root',
        'It points to a config outside its own folder, which was not read.',
      );
  }

  private failWith({ path, clients }: Source, error: unknown): void {
    if (!isCensusError(error)) throw error;
    this.files.push({
      path,
      clients,
      error: {
        code: error.code,
        message: error.message,
        line: error.line ?? null,
        column: error.column ?? null,
      },
    });
  }

  private fail({ path, clients }: Pick<Source, 'path' | 'clients'>, code: string, message: string): void {
    this.files.push({ path, clients, error: { code, message, line: null, column: null } });
  }
}
