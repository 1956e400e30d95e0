import { CensusError } from '@census/core';
import type { ScanResult } from '@census/core/scan';
import { scanFiles } from './scan-files.ts';

export interface ScanTextOptions {
  /** Decides how the text is read. The default is `SKILL.md`. */
  filename?: string;
}

/**
 * Scans one text.
 *
 * @example
 * const { verdict, findings } = await scanText(config, { filename: '.mcp.json' });
 */
export async function scanText(text: string, options: ScanTextOptions = {}): Promise<ScanResult> {
  if (typeof text !== 'string') {
    throw new CensusError('invalid_input', 'scanText takes a string. For bytes, use scanFiles.');
  }
  return scanFiles([{ path: options.filename || 'SKILL.md', bytes: new TextEncoder().encode(text) }]);
}
