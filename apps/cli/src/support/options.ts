import { InvalidArgumentError, Option } from 'commander';
import type { Context } from './context.ts';

export type Format = 'pretty' | 'json' | 'text' | 'sarif' | 'markdown' | 'cyclonedx' | 'csv';

/** `--format`, with `pretty` as the default and these beside it. */
export function formatOption(...formats: Format[]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(['pretty', ...formats])
    .default('pretty');
}

export function offlineOption(): Option {
  return new Option('--offline', 'ask no upstream (or set CENSUS_OFFLINE=1)');
}

export function allowEmptyOption(): Option {
  return new Option(
    '--allow-empty',
    'exit 0 where there is nothing to check, so that one workflow fits every repository',
  );
}

export function policyOption(): Option {
  return new Option(
    '--policy <id or file>',
    "builtin:strict under your policy files, a file in place of the project's census.toml, or the name of a server's policy",
  );
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export function isOffline({ env }: Context, options: { offline?: boolean | undefined }): boolean {
  return options.offline === true || /^(1|true|yes|on)$/i.test(env.CENSUS_OFFLINE ?? '');
}
