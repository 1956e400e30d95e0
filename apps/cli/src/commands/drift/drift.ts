import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import {
  CensusError,
  EXIT,
  type ExitCode,
  isCensusError,
  messageOf,
  printable,
  printableJson,
} from '@census/core';
import type { DriftResult, DriftRuleset, Tool } from '@census/core/drift';
import { compareCatalogs, parseCatalog } from '@census/drift';
import { driftReport, reviewOf } from '@census/engine/drift';
import type { Context } from '../../support/context.ts';
import { driftHeadline, driftLines } from './render.ts';

export interface DriftOptions {
  ruleset: DriftRuleset;
  server?: string;
  format: 'pretty' | 'json';
}

const MAX_FILE_BYTES = 64 * 1024 * 1024;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'The file may not be read.',
};

export async function drift(
  context: Context,
  baselinePath: string,
  currentPath: string,
  options: DriftOptions,
): Promise<ExitCode> {
  if (baselinePath === '-' && currentPath === '-') {
    throw new CensusError('usage', 'Only one of the two catalogs can come from standard input.');
  }
  const baseline = await readCatalog(context, baselinePath, options);
  const current = await readCatalog(context, currentPath, options);
  if (!Array.isArray(baseline) || !Array.isArray(current)) {
    const errors = [baseline, current].flatMap((read) => (Array.isArray(read) ? [] : [read]));
    for (const { file, message } of errors) context.warn(printable(`census: ${file}: ${message}`));
    if (options.format === 'json') context.print(printableJson({ errors }));
    return EXIT.notDone;
  }

  const review = await reviewOf(await verdictOn(context, baseline, current, options), baseline, current);
  if (options.format === 'json') context.print(printableJson(driftReport(review)));
  else
    context.print([...driftLines(context.style, review), ...driftHeadline(context.style, review)].join('\n'));
  const isPoisoned = review.scan.findings.some(({ tier }) => tier === 'block');
  return review.result.action === 'ACCEPT_CURRENT' && !isPoisoned ? EXIT.ok : EXIT.gateFailed;
}

async function verdictOn(
  { env }: Context,
  baseline: Tool[],
  current: Tool[],
  { ruleset, server }: DriftOptions,
): Promise<DriftResult> {
  if (server === undefined) return compareCatalogs(baseline, current, { ruleset });
  const { createClient } = await import('@census/sdk');
  return createClient({ url: server, apiKey: env.CENSUS_API_KEY }).drift(baseline, current, { ruleset });
}

/** The tools in a file, or why there are none. */
async function readCatalog({ cwd }: Context, file: string, { ruleset }: DriftOptions) {
  try {
    return parseCatalog(
      await readBytes(file === '-' ? process.stdin : createReadStream(resolve(cwd, file))),
      { ruleset },
    );
  } catch (error) {
    if (isCensusError(error))
      return { file, code: error.code, message: error.message, path: error.details.path };
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return { file, code: 'unreadable', message: FILE_FAULTS[code ?? ''] ?? messageOf(error) };
  }
}

async function readBytes(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) {
      throw new CensusError('INPUT_TOO_LARGE', 'The file is over 64 MiB.', { details: { path: '' } });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
