import { EXIT, type ExitCode, printable, printableJson } from '@census/core';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';

export async function verify(context: Context, path: string, format: Format): Promise<ExitCode> {
  const { style } = context;
  const { verdict, result } = await withCensus(context, {}, (census) => census.verifyPack(path));
  const { ok, computed, provided } = result;
  const lines = ok
    ? [
        `${style.green('Unchanged.')} Its verdict is ${printable(verdict)}.`,
        `Digest: ${computed}`,
        style.dim('A digest is no signature: compare it with the one that the scanner gave you.'),
      ]
    : [
        style.red(
          provided === null
            ? 'It has no compositeDigest: it was changed, or is no Evidence Pack.'
            : 'It was changed after the scan.',
        ),
        `It states: ${printable(provided ?? 'nothing')}`,
        `Computed:  ${computed}`,
      ];
  context.print(format === 'json' ? printableJson(result) : lines.join('\n'));
  return ok ? EXIT.ok : EXIT.gateFailed;
}
