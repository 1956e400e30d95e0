import {
  packageRequestSchema,
  pasteRequestSchema,
  verdictRequestSchema,
} from '@census/contract/scan-schemas';
import type { PackageRequest, PasteRequest, VerdictRequest, VerdictResult } from '@census/core/scan';
import { configFilename } from '@census/scan/config';
import { type CensusTool, defineTool } from './tool.ts';

export interface ScanBackend {
  paste(request: PasteRequest): Promise<object>;
  package(request: PackageRequest): Promise<object>;
  verdict(request: VerdictRequest): Promise<VerdictResult>;
}

const VERDICTS = 'CLEAN, CAUTION, REVIEW or DO-NOT-INSTALL';

function pasteNamed(fallback: string) {
  const { filename } = pasteRequestSchema.shape;
  return pasteRequestSchema.extend({
    filename: filename.describe(`Decides how the text is read. Default: ${fallback}.`),
  });
}

/** `scan_package`, `scan_mcp_config`, `scan_skill` and `lookup_verdict`. */
export function scanTools(backend: ScanBackend): CensusTool[] {
  return [
    defineTool({
      name: 'scan_package',
      title: 'Scan a package before installing it',
      description:
        'Downloads one version of a package from npm, PyPI or GitHub, verifies it and reads it without running it. ' +
        `Gives ${VERDICTS} (or NAME-NOT-PUBLISHED), with findings and ten pre-install checks.`,
      input: packageRequestSchema,
      annotations: { openWorldHint: true },
      run: async (request) => ({ data: await backend.package(request) }),
    }),
    defineTool({
      name: 'scan_mcp_config',
      title: 'Scan an MCP config',
      description:
        'Reads the text of an MCP config for dangerous launches, redirections and written secrets, and says which ' +
        `launches are not pinned. Gives ${VERDICTS}. The text is not stored.`,
      input: pasteNamed('by its syntax'),
      annotations: { openWorldHint: false },
      run: async ({ text, filename }) => ({
        data: await backend.paste({ text, filename: filename || configFilename(text) }),
      }),
    }),
    defineTool({
      name: 'scan_skill',
      title: 'Scan a skill or instruction file',
      description:
        'Reads the text of a skill, an instruction file or a script for hidden orders and harmful code. ' +
        `Gives ${VERDICTS}. The text is not stored.`,
      input: pasteNamed('SKILL.md'),
      annotations: { openWorldHint: false },
      run: async (request) => ({ data: await backend.paste(request) }),
    }),
    defineTool({
      name: 'lookup_verdict',
      title: 'Look up a published scan verdict',
      description:
        'The verdict that this Census has published for an npm or PyPI package, without a new scan. ' +
        '`found: false` means that there is none, not that the package is clean.',
      input: verdictRequestSchema,
      annotations: { openWorldHint: false },
      run: async (request) => ({ data: await backend.verdict(request) }),
    }),
  ];
}
