import { printable } from '@census/core';
import { parsePack, verifyPack } from '@census/scan/evidence';
import type { Context } from '../../support/context.ts';
import { EXIT, type ExitCode } from '../../support/exit-codes.ts';
import { formatJson } from '../../support/json.ts';
import type { Format } from '../../support/options.ts';
import { readNamed } from './read-input.ts';

export async function verify(context: Context, path: string, format: Format): Promise<ExitCode> {
  const { style } = context;
  const pack = await readNamed(context, path, parsePack);
  const result = verifyPack(pack);
  const { ok, computed, provided } = result;
  const lines = ok
    ? [
        `${style.green('Unchanged.')} Its verdict is ${printable(String(pack.verdict))}.`,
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
  context.print(format === 'json' ? formatJson(result) : lines.join('\n'));
  return ok ? EXIT.ok : EXIT.gateFailed;
}
