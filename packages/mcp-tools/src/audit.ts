import { auditOptionsSchema } from '@census/contract/schemas';
import { type AuditReport, CensusError } from '@census/core';
import { type AuditBody, readAuditValue } from '@census/engine/metered';
import * as z from 'zod';
import { type CensusTool, defineTool } from './tool.ts';

const input = z.looseObject({
  config: z
    .union([z.string(), z.looseObject({})])
    .optional()
    .describe(
      "A client's MCP config: the document, or its JSON or TOML text. Leave out env, headers and tokens.",
    ),
  entries: z
    .array(z.looseObject({ name: z.string() }))
    .optional()
    .describe('In place of config: [{name, url}] or [{name, command, args}].'),
  ...auditOptionsSchema.shape,
});

/** `census_audit_config`. Its text is the CENSUS-AUDIT/1 text form, and its structured result the whole report. */
export function auditTool(
  audit: (body: AuditBody) => Promise<AuditReport>,
  maxBytes = Infinity,
  read: (args: unknown) => AuditBody | Promise<AuditBody> = readAuditValue,
): CensusTool {
  return defineTool({
    name: 'census_audit_config',
    title: 'Audit an MCP config',
    description:
      'Says which server each entry of an MCP config runs, and gives each PASS, REVIEW, BLOCK or UNKNOWN from public ' +
      'evidence: advisories, malware records, registry status, liveness. Nothing is started. Use it before adding or ' +
      'enabling servers. It is not a malware scan.',
    input,
    annotations: { openWorldHint: true },
    async run(args) {
      if (Buffer.byteLength(JSON.stringify(args)) > maxBytes) {
        throw new CensusError('payload_too_large', `The config is over ${maxBytes} bytes.`);
      }
      const report = await audit(await read(args));
      return { data: report, text: report.text };
    },
  });
}
