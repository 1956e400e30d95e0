import { existsSync, mkdirSync, readFileSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { HOOKED_CLIENTS, type HookClient } from '@census/config-parse/clients';
import { CensusError, isCensusError, messageOf, sha256 } from '@census/core';
import { replaceFile } from '@census/core/node';
import { releaseHooks, requireHooks } from './codex-requirements.ts';
import { type HookScope, hookSettingsPath, type Machine, registrationOf } from './registrations.ts';
import { addHook, hasHook, removeHook, type WrittenHook, writtenHooks } from './settings-text.ts';

export interface InstallOptions extends Machine {
  client: HookClient;
  scope: HookScope;
  /** Where to note what an install had to create, so that uninstalling removes no more than that. */
  receiptFolder: string;
}

export interface InstallResult {
  path: string;
  changed: boolean;
}

/** Settings may hold secrets, so this holds names and never a copy. */
interface Receipt {
  added: string[];
  /** The blank text that the file held, or null if there was no file. Absent if it held settings. */
  blank?: string | null;
  /** The outermost folder that was made. */
  folder?: string;
}

const EMPTY = '{}\n';

const receiptPathOf = (folder: string, path: string) => join(folder, `${sha256(path).slice(-32)}.json`);

/** False for a hook that came with a clone, or was written by hand. */
export const wasInstalledHere = (receiptFolder: string, path: string) =>
  existsSync(receiptPathOf(receiptFolder, path));

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : realPathOf(dirname(path));
}

function readSettings(path: string): Buffer | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new CensusError('invalid_settings', 'it is not a regular file');
  return stats ? readFileSync(path) : null;
}

function withSettings(
  options: InstallOptions,
  change: (path: string, text: string | null, receiptPath: string) => boolean,
): InstallResult {
  const path = hookSettingsPath(options.client, options.scope, options);
  try {
    if (
      (options.scope === 'project' || options.scope === 'local') &&
      !(realPathOf(path) + sep).startsWith(realpathSync(options.project) + sep)
    ) {
      throw new CensusError('invalid_settings', 'it is a link that leads out of the project');
    }
    const bytes = readSettings(path);
    const text = bytes?.toString() ?? null;
    if (bytes && !bytes.equals(Buffer.from(text ?? '')))
      throw new CensusError('invalid_settings', 'it is not UTF-8');
    return {
      path,
      changed: change(path, text, receiptPathOf(options.receiptFolder, path)),
    };
  } catch (cause) {
    const { code, line, column } = isCensusError(cause) ? cause : new CensusError('cannot_write', '');
    const message = `Left ${path} as it is: ${messageOf(cause).replace(/\.$/, '')}.`;
    throw new CensusError(code, message, { line, column, cause });
  }
}

function splitBom(text: string): [bom: string, rest: string] {
  return text.startsWith('\ufeff') ? ['\ufeff', text.slice(1)] : ['', text];
}

function readReceipt(path: string): Receipt | null {
  try {
    const receipt = JSON.parse(readFileSync(path, 'utf8'));
    return Array.isArray(receipt.added) ? receipt : null;
  } catch {
    return null;
  }
}

const needsRequirement = ({ client, scope }: InstallOptions) => client === 'codex' && scope === 'system';

function commandOf({
  client,
  command,
  platform = process.platform,
}: InstallOptions & { command: string }): string {
  const failsClosed = / --fail-closed\b/.test(command) && !command.includes('||');
  return failsClosed && registrationOf(client).needsExitTwo && platform !== 'win32'
    ? `${command} || exit 2`
    : command;
}

/** Adds the hook to a client's settings, or updates it. All else in the file stays as it was written. */
export function installHook(options: InstallOptions & { command: string }): InstallResult {
  return withSettings(options, (path, original, receiptPath) => {
    const [bom, settings] = splitBom(original ?? '');
    const blank = settings.trim() === '';
    const { text, added } = addHook(
      blank ? EMPTY : settings,
      options.client,
      commandOf(options),
      options.scope,
    );
    if (!hasHook(text, options.client))
      throw new CensusError('invalid_command', 'the command does not run census');
    const folder = mkdirSync(dirname(path), { recursive: true });
    const isNewlyRequired = needsRequirement(options) && requireHooks(path);
    if (text === settings) return isNewlyRequired;
    replaceFile(path, bom + text);
    if (blank || !hasHook(settings, options.client)) {
      mkdirSync(options.receiptFolder, { recursive: true });
      replaceFile(receiptPath, JSON.stringify({ added, folder, blank: blank ? original : undefined }));
    }
    return true;
  });
}

function removeEmptyFolders(folder: string, outermost: string): void {
  try {
    for (let at = folder; at.startsWith(outermost); at = dirname(at)) rmdirSync(at);
  } catch {
    // Something else lives there now.
  }
}

/** Takes out what `installHook` put in. Changes made since then stay. */
export function uninstallHook(options: InstallOptions): InstallResult {
  return withSettings(options, (path, original, receiptPath) => {
    const [bom, settings] = splitBom(original ?? '');
    if (settings.trim() === '' || !hasHook(settings, options.client)) return false;
    if (needsRequirement(options)) releaseHooks(path);
    const receipt = readReceipt(receiptPath);
    const text = removeHook(settings, options.client, receipt?.added ?? null);
    const blank = receipt ? receipt.blank : null;
    const restored = text.trim() === EMPTY.trim() && blank !== undefined ? blank : bom + text;
    if (restored === null) rmSync(path);
    else replaceFile(path, restored);
    if (restored === null && receipt?.folder) removeEmptyFolders(dirname(path), receipt.folder);
    rmSync(receiptPath, { force: true });
    return true;
  });
}

export interface InstalledHook {
  client: HookClient;
  scope: HookScope;
  path: string;
  hooks: WrittenHook[];
}

/** Every settings file that holds a Census hook, with what it says. */
export function findHooks(machine: Machine): InstalledHook[] {
  return HOOKED_CLIENTS.flatMap((client) =>
    (['project', 'local', 'user', 'system'] as const).flatMap((scope) => {
      try {
        const path = hookSettingsPath(client, scope, machine);
        const hooks = writtenHooks(splitBom(String(readSettings(path) ?? EMPTY))[1], client);
        return hooks.length > 0 ? [{ client, scope, path, hooks }] : [];
      } catch {
        // Settings that we cannot read, the client cannot either.
        return [];
      }
    }),
  );
}

/** The settings files, of any client and scope, that hold a Census hook. */
export function installedHooks(machine: Machine): { client: HookClient; path: string }[] {
  return findHooks(machine).map(({ client, path }) => ({ client, path }));
}
