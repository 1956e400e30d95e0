import type { EntryLocation, FileError, ServerEntry, Warning } from '@census/core';
import type { Client } from './clients/index.ts';

export type { Client };

export type Scope = 'project' | 'user' | 'system' | 'plugin';

export interface DiscoverOptions {
  /** Files or folders that the user named. Without any, all that clients would load in `cwd`. */
  paths?: string[];
  /** What the path `-` stands for. */
  stdin?: () => AsyncIterable<Uint8Array>;
  cwd: string;
  home: string;
  env: Record<string, string | undefined>;
  /** As `process.platform`, which is the default. */
  platform?: string;
  /** A prefix for system-wide files. The default is `CENSUS_SYSTEM_ROOT` in `env`. */
  systemRoot?: string;
  /** The default is `all`. */
  scope?: 'all' | 'project';
  /** Only what this client would load. */
  client?: Client | undefined;
}

/** A place where a config is, or may be. */
export interface Source {
  /** Absolute. */
  path: string;
  /** Every client that reads it. Empty for a named file in no known place. */
  clients: Client[];
  scope?: Scope;
  /** The folder that its servers start in. */
  root: string;
  /** The name and folder of the plugin or extension that it belongs to. */
  plugin?: string;
  pluginRoot?: string;
  /** The keys that lead to its part of a file that many plugins share. */
  within?: (string | number)[];
}

/** What only the other configs on a machine can tell of an entry. It is `disabled` unless a client would start it. */
export interface Precedence {
  /** The config whose entry of the same name the client starts in its place. */
  shadowedBy?: string;
  /** The client does not read its config from here. */
  notLoaded?: boolean;
  /** The other configs that supply some of its fields. */
  mergedFrom?: string[];
}

export interface LoadedConfig<Entry = ServerEntry> extends Source {
  /** The first of `clients`. */
  client?: Client;
  entries: (Entry & Precedence)[];
  warnings: Warning[];
}

export interface FailedConfig {
  path: string;
  error: FileError;
  /** The clients that would have read it. */
  clients: Client[];
}

/** An entry that was read from a file, and so has a place in it. */
export type LocatedEntry = ServerEntry & { location: EntryLocation };

export interface LoadedConfigs<Entry = ServerEntry> {
  files: (LoadedConfig<Entry> | FailedConfig)[];
  /** Every file and folder that was looked at, absent ones too. A change to the result changes one of them. */
  searched: string[];
  /** The folders of `searched` in which only some names count, as `<folder>/*<ending>`. */
  patterns?: string[];
}

/** Something that a client may load, and that a search left out. */
export interface DiscoveryGap {
  /** The file that points to it, or the folder that was searched. */
  path: string;
  message: string;
}
