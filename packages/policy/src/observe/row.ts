import { type Evidence, type Launch, type Row, repositorySubject } from '@census/core';
import { evidenceOf, type Observation, quoting, type Scene, take } from './observation.ts';

export function rowEvidence({ origin, name, address, seenAt }: Row): Evidence {
  const sources = { registry: 'mcp-registry', starter: 'starter', package: name.split(':')[0] ?? name };
  return evidenceOf({ source: sources[origin], address, seenAt });
}

export function* observeRow(row: Row): Generator<Observation> {
  if (row.status !== 'active') {
    const sentence = `${row.name} ${row.status === 'deleted' ? 'was deleted from' : 'is deprecated in'} the MCP registry`;
    const message = quoting(sentence, row.statusMessage);
    yield { code: `registry_${row.status}`, message, evidence: rowEvidence(row) };
  }
  if (/^(?:npm|pypi):/.test(row.name)) {
    yield { code: 'not_in_mcp_registry', message: `No server in the synced MCP registry lists ${row.name}.` };
  }
}

export function* observeRepository(urls: (string | undefined)[], scene: Scene): Generator<Observation> {
  for (const subject of new Set(urls.map(repositorySubject))) {
    const fact = take(scene, subject, 'repository');
    if (fact?.value.state !== 'archived') continue;
    const message = `The source repository, ${subject}, is archived.`;
    yield { code: 'repository_archived', message, evidence: evidenceOf(fact) };
  }
}

export function* observeImagePin({ target, version, pin }: Launch): Generator<Observation> {
  if (pin === 'exact') return;
  yield {
    code: 'unpinned_version',
    message: `The entry for ${target} asks for the tag ${version ?? 'latest'}, so a new image would run unseen.`,
    advice: `Pin the image by digest: ${target}@sha256:…`,
  };
}

export function* observeListedImage({ target }: Launch, row: Row): Generator<Observation> {
  const message = `What is in the image ${target} was not checked. Only its listing as ${row.name} was.`;
  yield { code: 'image_contents_not_checked', message, evidence: rowEvidence(row) };
  if (row.origin === 'registry' && row.status === 'active') return;
  yield {
    code: 'minimum_evidence_missing',
    message: 'That listing is not confirmed by a sync with the MCP registry.',
    advice: 'Run `census sync`, then audit again. If no registry lists the image, confirm who publishes it.',
    explainedBy: ['registry_deleted', 'registry_deprecated'],
  };
}
