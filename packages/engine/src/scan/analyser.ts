import type { ScanResult } from '@census/core/scan';
import { scanText } from '@census/scan';
import { type ScanArchiveOptions, scanArchive } from '@census/scan/packages';

/** Where the reading is done: a server hands it to another process. Past a cap it throws `analysis_stopped`. */
export interface Analyser {
  text(text: string, filename: string): Promise<ScanResult>;
  archive(bytes: Uint8Array, options: ScanArchiveOptions): Promise<ScanResult>;
}

/** @internal */
export const inThisProcess: Analyser = {
  text: (text, filename) => scanText(text, { filename }),
  archive: scanArchive,
};
