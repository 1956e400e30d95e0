import { EXIT, isCensusError, printableJson } from '@census/core';
import type { Context } from './context.ts';
import type { Format } from './options.ts';

export const NOTHING_TO_CHECK = 'Nothing was found to check here, which --allow-empty accepts.';

/** What each command throws when it finds nothing, and its JSON report then. */
const EMPTY = {
  check: { code: 'no_config_found', report: { lock: null, servers: [], errors: [] } },
  scan: { code: 'nothing_to_scan', report: { scans: [] } },
};

/** Runs a command. Under `--allow-empty`, finding nothing gives an empty report and no failure. */
export async function allowingEmpty(
  context: Context,
  command: keyof typeof EMPTY,
  { allowEmpty, format }: { allowEmpty?: boolean; format: Format },
  run: () => Promise<number>,
): Promise<number> {
  try {
    return await run();
  } catch (error) {
    if (!allowEmpty || !isCensusError(error) || error.code !== EMPTY[command].code) throw error;
  }
  if (format === 'json') context.print(printableJson({ ...EMPTY[command].report, exit_code: EXIT.ok }));
  if (format === 'sarif' || format === 'markdown') {
    const { printFindings } = await import('./print-findings.ts');
    const nothing = { problems: [], examined: [], findings: [], rules: {} };
    printFindings(context, { command, headline: NOTHING_TO_CHECK, ...nothing }, format);
  }
  context.warn(NOTHING_TO_CHECK);
  return EXIT.ok;
}
