import { DRIFT_PATH, type DriftResult, type DriftRuleset, driftRequest, type Tool } from '@census/core/drift';
import { compareCatalogs } from '@census/drift';

export const SAMPLE_PATH = `${DRIFT_PATH}/sample`;

function catalogWithLimit(maximum: number): Tool[] {
  const inputSchema = { type: 'object', properties: { limit: { type: 'integer', maximum } } };
  return [{ name: 'list_notes', inputSchema }];
}

export const SAMPLE_REQUEST = driftRequest(catalogWithLimit(50), catalogWithLimit(100), {
  serverId: 'example/notes',
});

export function sampleResult(ruleset: DriftRuleset): DriftResult {
  const { baseline, current, subject } = SAMPLE_REQUEST;
  return compareCatalogs(baseline.tools, current.tools, { ruleset, serverId: subject.server_id });
}
