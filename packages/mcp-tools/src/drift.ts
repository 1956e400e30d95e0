import { DRIFT_CONTRACT, DRIFT_RULESETS } from '@census/core/drift';
import { driftReport, reviewRequest } from '@census/engine/drift';
import * as z from 'zod';
import { type CensusTool, defineTool } from './tool.ts';

// Members stay as they came, so that the comparison itself names what is wrong with one.
const tools = z.array(z.unknown());
const catalog = z.union([
  tools,
  z.object({
    tools,
    protocol_version: z.string().optional(),
    complete: z.boolean().optional(),
    nextCursor: z.unknown().optional(),
  }),
]);

const input = z.object({
  baseline: catalog.describe('The approved catalog: a tools array or a complete tools/list result.'),
  current: catalog.describe('The catalog as it is now, in the same form.'),
  ruleset: z.enum(DRIFT_RULESETS).default('census-1'),
  subject: z.object({ server_id: z.string() }).default({ server_id: 'local' }),
  annotation_source_trust: z.enum(['trusted', 'untrusted']).default('untrusted'),
  contract_version: z.literal(DRIFT_CONTRACT).default(DRIFT_CONTRACT),
});

function snapshotOf(given: z.output<typeof catalog>) {
  const listed = Array.isArray(given) ? { tools: given } : given;
  return {
    protocol_version: '2025-11-25',
    complete: true,
    ...listed,
    nextCursor: listed.nextCursor ?? undefined,
  };
}

/** The tools for drift verdicts. `review` may do the work on another thread. */
export function driftTools(review = reviewRequest): CensusTool[] {
  return [
    defineTool({
      name: 'check_mcp_tool_drift',
      title: 'Check a tool catalog for drift',
      description:
        'Compares two versions of the tool catalog of an MCP server. Gives a verdict, the findings behind it, and for a ' +
        'breaking change a call that stops working. Only the action ACCEPT_CURRENT means that the change can be taken ' +
        'unread. Nothing is fetched, called or stored.',
      input,
      annotations: { openWorldHint: false },
      async run({ ruleset, ...request }) {
        const body = {
          ...request,
          baseline: snapshotOf(request.baseline),
          current: snapshotOf(request.current),
        };
        return { data: driftReport(await review(body, { ruleset })) };
      },
    }),
  ];
}
