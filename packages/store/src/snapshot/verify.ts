import { createHash } from 'node:crypto';
import { CensusError } from '@census/core';
import { damaged } from './file-faults.ts';
import { VERSION } from './format.ts';
import { parseLine } from './lines.ts';
import { SCHEMAS, type SnapshotRecord } from './schemas.ts';

/** Two honest clocks can differ by this much. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** Real records nest about 20 deep, and `JSON.stringify` overflows at a few thousand. */
const DEEPEST = 500;

function nestsTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > DEEPEST || Object.values(value).some((inner) => nestsTooDeep(inner, depth + 1));
}

function checkVersion(header: unknown): void {
  const { version } = header as { version?: unknown };
  if (version === 1 || version === VERSION) return;
  if (typeof version !== 'number' || version < VERSION) throw damaged('names no known version', 1);
  throw new CensusError(
    'snapshot_too_new',
    `The snapshot has format ${version}, and this Census reads up to ${VERSION}. Upgrade Census. Nothing was imported.`,
  );
}

function timeOf([kind, value]: SnapshotRecord): number {
  if (kind === 'row' || kind === 'fact') return value.seenAt;
  if (kind === 'event') return value.at;
  return kind === 'state' ? Number(value.value) : 0;
}

function checkRecord(line: string, number: number): SnapshotRecord {
  const record = parseLine(line);
  if (!Array.isArray(record) || typeof record[0] !== 'string' || !Object.hasOwn(SCHEMAS, record[0])) {
    throw damaged('is not a record', number);
  }
  if (line.length > DEEPEST * 2 && nestsTooDeep(record, 0)) throw damaged('is nested too deeply', number);
  const issue = SCHEMAS[record[0] as keyof typeof SCHEMAS].safeParse(record[1]).error?.issues[0];
  if (issue) throw damaged(`has a ${record[0]} with a wrong "${issue.path.join('.').slice(0, 80)}"`, number);
  return record as SnapshotRecord;
}

/** Reads a whole snapshot, and throws unless every record is sound and the checksum holds. */
export async function verifySnapshot(batches: AsyncIterable<string[]>, now: number): Promise<void> {
  const hash = createHash('sha256');
  let number = 0;
  let latest = 0;
  let started = false;
  let trailer: { sha256?: unknown } | undefined;
  for await (const lines of batches) {
    let text = '';
    for (const line of lines) {
      number++;
      if (!line) continue;
      if (trailer) throw damaged('follows the checksum', number);
      if (!started) checkVersion(parseLine(line));
      else if (line.startsWith('{')) trailer = parseLine(line) ?? {};
      else latest = Math.max(latest, timeOf(checkRecord(line, number)));
      if (!trailer) text += `${line}\n`;
      started = true;
    }
    hash.update(text);
  }
  if (!trailer) throw damaged('it ends before its checksum');
  if (trailer.sha256 !== hash.digest('hex')) throw damaged('its checksum does not match');
  if (latest > now + CLOCK_SKEW_MS) {
    throw new CensusError(
      'snapshot_from_future',
      `The snapshot holds a record dated ${new Date(latest).toISOString()}, which is in the future. Check the clocks of both machines. Nothing was imported.`,
    );
  }
}
