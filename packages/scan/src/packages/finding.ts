import { printable, sha256 } from '@census/core';
import type { Finding, Tier } from '@census/core/scan';
import { archiveLimit } from '../rules/archive-limit.ts';
import { checksumMismatch } from '../rules/checksum-mismatch.ts';
import { duplicatePath } from '../rules/duplicate-path.ts';
import { escapingPath } from '../rules/escaping-path.ts';
import { knownMalicious } from '../rules/known-malicious.ts';
import { knownVulnerability } from '../rules/known-vulnerability.ts';
import { linkedFile } from '../rules/linked-file.ts';
import { lookalikePackage } from '../rules/lookalike-package.ts';

const CATALOGUE = {
  'archive-limit': archiveLimit,
  'checksum-mismatch': checksumMismatch,
  'duplicate-path': duplicatePath,
  'escaping-path': escapingPath,
  'known-malicious': knownMalicious,
  'known-vulnerability': knownVulnerability,
  'linked-file': linkedFile,
  'lookalike-package': lookalikePackage,
};

/** A finding with no line to show. `path` is empty where it concerns the whole package. */
export function packageFinding(
  ruleId: keyof typeof CATALOGUE,
  path: string,
  message: string,
  tier: Tier = CATALOGUE[ruleId].tier,
): Finding {
  return {
    ruleId,
    tier,
    category: CATALOGUE[ruleId].category,
    message: printable(message.slice(0, 400)),
    path,
    line: 1,
    column: 1,
    frame: { text: '', start: 0, length: 0 },
    fingerprint: sha256(JSON.stringify([ruleId, path, message])).slice('sha256:'.length, 39),
  };
}
