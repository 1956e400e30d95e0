import { DRIFT_CONTRACT, type DriftTrust } from '@census/core/drift';
import type { Ruleset } from '../catalog/rulesets.ts';
import type { Snapshot, SnapshotReader, Steps } from '../catalog/snapshot.ts';
import { own } from '../json.ts';
import { need, needClosedObject, needOneOf, needSupported } from './refuse.ts';

export const PARTIAL_PAGE = 'marks one page of a longer list; join the tools of all pages';

export interface Request {
  serverId: string;
  trust: DriftTrust;
  baseline: Snapshot;
  current: Snapshot;
}

/** Checks a request body in the contract's order, and stops at the first fault. */
export function* readRequest(body: unknown, ruleset: Ruleset, reader: SnapshotReader): Steps<Request> {
  needClosedObject(body, '', [
    'contract_version',
    'subject',
    'annotation_source_trust',
    'baseline',
    'current',
  ]);
  needOneOf(body.contract_version, '/contract_version', [DRIFT_CONTRACT]);
  needClosedObject(body.subject, '/subject', ['server_id']);
  const serverId = body.subject.server_id;
  need(
    typeof serverId === 'string' && /^[\w.:/@+~-]{1,256}$/.test(serverId),
    '/subject/server_id',
    'must be 1 to 256 letters, digits or . _ : / @ + ~ -',
  );
  needOneOf(body.annotation_source_trust, '/annotation_source_trust', ['trusted', 'untrusted']);
  const baseline = yield* reader.read(toolsOf(body.baseline, '/baseline', ruleset), '/baseline/tools');
  const current = yield* reader.read(toolsOf(body.current, '/current', ruleset), '/current/tools', baseline);
  return { serverId, trust: body.annotation_source_trust as DriftTrust, baseline, current };
}

function toolsOf(snapshot: unknown, path: string, ruleset: Ruleset): unknown {
  need(own(snapshot, 'nextCursor') === undefined, `${path}/nextCursor`, PARTIAL_PAGE);
  needClosedObject(snapshot, path, ['protocol_version', 'complete', 'tools']);
  need(snapshot.protocol_version !== undefined, `${path}/protocol_version`, 'is required');
  needSupported(
    ruleset.takesProtocol(snapshot.protocol_version),
    `${path}/protocol_version`,
    `must be ${ruleset.protocols}`,
  );
  need(
    snapshot.complete === true,
    `${path}/complete`,
    'must be true: a verdict needs the tools of all pages',
  );
  return snapshot.tools;
}
