import { CensusError, canonicalJson, sha256 } from '@census/core';
import { findUnwritable } from '../json.ts';
import { catalogHash, MAX_TOOL_DEPTH } from './catalog-hash.ts';
import { type NormalTool, normalTool } from './normal-form.ts';

/** A tool as a live server sent it. Digests do not ask that it be well-formed. */
type Named = { name: string };

/** The `census-1` normal form: defaults spelled out, sets sorted, unknown fields kept. */
export function normalizeTool(tool: Named): NormalTool {
  if (findUnwritable(tool, MAX_TOOL_DEPTH)) {
    throw new CensusError(
      'INVALID_INPUT',
      `A tool is nested more than ${MAX_TOOL_DEPTH} levels deep, or holds too large a number.`,
    );
  }
  return normalTool(tool, canonicalJson);
}

function textWithoutExecution(tool: Named): string {
  return canonicalJson({ ...normalizeTool(tool), execution: { taskSupport: 'forbidden' } });
}

/** The digest of one tool. It ignores `execution`, which newer protocols lack. */
export function toolDigest(tool: Named): string {
  return sha256(textWithoutExecution(tool));
}

/** The `census-1` snapshot hash without `execution`. It varies neither with tool order nor with the protocol. */
export function toolsDigest(tools: readonly Named[]): string {
  return catalogHash(tools.map((tool) => ({ name: tool.name, text: textWithoutExecution(tool) })));
}
