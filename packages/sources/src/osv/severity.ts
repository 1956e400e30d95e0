import type { Advisory } from '@census/core';
import { type JsonObject, objectOf, objectsOf } from '../json.ts';

type Severity = Advisory['severity'];

const WORST_FIRST: Severity[] = ['critical', 'high', 'moderate', 'low'];

export function severityFromWord(word: unknown): Severity {
  const lower = String(word).toLowerCase().replace('medium', 'moderate');
  return WORST_FIRST.find((severity) => severity === lower) ?? 'unknown';
}

/** The worst rating in parts of an OSV record: the database's own word, else a CVSS vector's. */
export async function severityOf(parts: JsonObject[]): Promise<Severity> {
  const rated = worst(parts.map((part) => severityFromWord(objectOf(part.database_specific).severity)));
  if (rated !== 'unknown') return rated;
  const vectors = parts.flatMap((part) => objectsOf(part.severity));
  return worst(await Promise.all(vectors.map(({ score }) => severityFromVector(String(score)))));
}

function worst(severities: Severity[]): Severity {
  return WORST_FIRST.find((severity) => severities.includes(severity)) ?? 'unknown';
}

async function severityFromVector(vector: string): Promise<Severity> {
  const score = (await import('./cvss.ts')).cvssScore(vector);
  if (score === undefined) return 'unknown';
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  return score >= 4 ? 'moderate' : 'low';
}
