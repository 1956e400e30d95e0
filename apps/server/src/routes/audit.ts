import {
  auditBodySchema,
  auditQuerySchema,
  auditReportSchema,
  resolveReportSchema,
  validate,
} from '@census/contract/schemas';
import type { AuditBody } from '@census/engine/metered';
import { auditTool } from '@census/mcp-tools';
import type { Caller } from '@census/meter';
import { accepts } from 'hono/accepts';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { mediaTypeOf, readBytes } from '../http/body.ts';
import { callerOf } from '../http/caller.ts';
import { jsonContent, jsonSchemasOf, parametersOf, refusals } from '../http/openapi.ts';
import type { Services } from '../services.ts';

export function auditArea({ audits, auditThread, policies, metrics, settings }: Services): Area {
  async function audit(caller: Caller, { policyId, warnings, ...request }: AuditBody) {
    const report = await audits.audit(caller, { ...request, policy: policies.get(policyId, caller.key) });
    metrics.audit(report);
    return { ...report, warnings };
  }

  async function bodyOf(c: AppContext): Promise<AuditBody> {
    const bytes = await readBytes(c, settings.maxBodyBytes);
    return auditThread.readBody(bytes, mediaTypeOf(c));
  }

  const routes = createRoutes()
    .post('/v1/audit', async (c) => {
      const caller = await callerOf(c);
      const body = await bodyOf(c);
      // A raw TOML body has no place for options.
      const { strict, policy_id } = validate(auditQuerySchema, c.req.query());
      const report = await audit(caller, {
        ...body,
        strict: body.strict ?? strict,
        policyId: body.policyId ?? policy_id ?? undefined,
      });
      const headers = { 'x-census-exit-code': String(report.exit_code) };
      return wantsText(c) ? c.text(report.text, 200, headers) : c.json(report, 200, headers);
    })
    .post('/v1/resolve', async (c) => {
      const caller = await callerOf(c);
      const { entries, warnings } = await bodyOf(c);
      return c.json({ ...(await audits.resolve(caller, { entries })), warnings });
    });

  return {
    routes,
    tools: (caller) => [
      auditTool((body) => audit(caller, body), settings.maxBodyBytes, auditThread.readValue),
    ],
    close: auditThread.close,
    paths: PATHS,
    schemas: SCHEMAS,
  };
}

function wantsText(c: AppContext): boolean {
  if (!/text\/plain/i.test(c.env.incoming.headers.accept ?? '')) return false;
  const supports = ['application/json', 'text/plain'];
  return accepts(c, { header: 'Accept', supports, default: 'application/json' }) === 'text/plain';
}

const SCHEMAS = jsonSchemasOf({
  AuditRequest: auditBodySchema,
  AuditReport: auditReportSchema,
  ResolveReport: resolveReportSchema,
});

const TEXT = { schema: { type: 'string' } };

const requestBody = {
  required: true,
  description: 'A config. Leave out `env`, `headers` and tokens: they are ignored.',
  content: { ...jsonContent('', 'AuditRequest').content, 'application/toml': TEXT, 'text/plain': TEXT },
};

const PATHS = {
  '/v1/audit': {
    post: {
      summary: 'Audit a config',
      description: 'With a key, one credit per config digest and UTC day. A refused request costs nothing.',
      parameters: parametersOf(auditQuerySchema),
      requestBody,
      responses: {
        200: {
          description: 'A decision for each entry; under `Accept: text/plain`, only the text form',
          headers: {
            'x-census-exit-code': { description: 'The same as `exit_code`', schema: { enum: [0, 1, 2] } },
          },
          content: { ...jsonContent('', 'AuditReport').content, 'text/plain': TEXT },
        },
        ...refusals(400, 402, 408, 413),
      },
    },
  },
  '/v1/resolve': {
    post: {
      summary: 'Say which server each entry of a config is',
      description: 'Costs nothing, and applies no policy.',
      requestBody,
      responses: {
        200: jsonContent('A name or candidates for each entry', 'ResolveReport'),
        ...refusals(400, 408, 413),
      },
    },
  },
};
