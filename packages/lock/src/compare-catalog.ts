import { canonicalJson, isCensusError } from '@census/core';
import type { DriftResult, DriftVerdict } from '@census/core/drift';
import { compareCatalogs } from '@census/drift';
import { toolsDigest } from '@census/drift/digest';
import type { Difference } from './compare.ts';
import { compareFiles } from './compare-files.ts';
import type { Catalog, Prompt } from './types.ts';

export interface CatalogComparison {
  verdict: DriftVerdict | null;
  /** Null if there was nothing to compare with, or a catalog is malformed. */
  drift: DriftResult | null;
  differences: Difference[];
}

function promptDifferences(locked: Prompt[], current: Prompt[]): Difference[] {
  const textsOf = (prompts: Prompt[]) => {
    const texts = new Map<string, string>();
    for (const prompt of prompts)
      texts.set(prompt.name, (texts.get(prompt.name) ?? '') + canonicalJson(prompt));
    return Object.fromEntries(texts);
  };
  return compareFiles(textsOf(locked), textsOf(current)).map(({ file: name, change }) => ({
    code: 'prompts_changed',
    message: `Its prompt ${JSON.stringify(name)} was ${change}.`,
  }));
}

/** Compares a live catalog with the locked one, which is null if the server could not be listed then. */
export function compareCatalog(locked: Catalog | null, current: Catalog): CatalogComparison {
  if (!locked) {
    const message = 'It lists tools now, and the lock holds none to compare them with.';
    return { verdict: null, drift: null, differences: [{ code: 'tools_not_locked', message }] };
  }
  const differences = locked.prompts ? promptDifferences(locked.prompts, current.prompts ?? []) : [];
  if (locked.instructions !== current.instructions) {
    differences.push({
      code: 'instructions_changed',
      message: 'Its instructions to the model have changed.',
    });
  }
  try {
    const drift = compareCatalogs(locked.tools, current.tools, { ignoreExecution: true });
    return { verdict: drift.verdict, drift, differences };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    if (toolsDigest(locked.tools) === toolsDigest(current.tools))
      return { verdict: 'UNCHANGED', drift: null, differences };
    differences.push({
      code: 'tools_changed',
      message: `Its tools have changed, and are malformed: ${error.message}`,
    });
    return { verdict: 'INCONCLUSIVE', drift: null, differences };
  }
}
