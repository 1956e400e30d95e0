import { basename, join } from 'node:path';
import { isInside } from '@census/core/node';
import { get, scalarOf, stringsOf } from '../../syntax/node.ts';
import { ownFolder, systemFolder } from '../clients/folders.ts';
import type { LoadedConfig } from '../types.ts';
import type { LoadingRules, Surroundings } from './rules.ts';

function rank({ path, scope }: LoadedConfig): number | undefined {
  if (scope === 'plugin') return 0;
  if (scope === 'system') return basename(path) === 'settings.json' ? 4 : 1;
  return scope === 'user' ? 2 : basename(path) === 'settings.json' ? 3 : undefined;
}

export function geminiRules({ options, personal, read }: Surroundings): LoadingRules {
  const { cwd } = options;
  const own = (name: string) => (personal ? read(join(ownFolder('gemini', options), name)) : undefined);
  const system = personal ? systemFolder('gemini', options) : undefined;
  const managed = (name: string) => (system ? read(join(system, name)) : undefined);
  /** From the weakest to the strongest. */
  const settingsOf = ({ path }: LoadedConfig) =>
    personal
      ? [
          managed('system-defaults.json'),
          own('settings.json'),
          read(join(cwd, '.gemini/settings.json')),
          managed('settings.json'),
        ]
      : [read(path)];

  /** Each override is a folder with `/*`, after `!` where it disables. The last that fits counts. */
  const isExtensionOff = (name: string) =>
    stringsOf(get(own('extensions/extension-enablement.json'), name, 'overrides'))
      .findLast((rule) => rule.endsWith('/*') && isInside(cwd, rule.replace(/^!|\*$/g, '')))
      ?.startsWith('!') === true;

  return {
    container: 'mcpServers',
    rank,
    // It does not look above the folder that it starts in.
    sessions: [({ scope, root }) => !personal || scope !== 'project' || root === cwd],
    isOff(file, { alias }) {
      const settings = settingsOf(file);
      const allowed = stringsOf(settings.map((node) => get(node, 'mcp', 'allowed')).findLast(Boolean));
      return (
        settings.some((node) => stringsOf(get(node, 'mcp', 'excluded')).includes(alias)) ||
        (allowed.length > 0 && !allowed.includes(alias)) ||
        scalarOf(get(own('mcp-server-enablement.json'), alias.toLowerCase(), 'enabled')) === false ||
        (file.plugin !== undefined && isExtensionOff(file.plugin))
      );
    },
  };
}
