import {
  MAX_PASTE_LENGTH,
  packageRequestSchema,
  pasteRequestSchema,
  verdictRequestSchema,
} from '@census/contract/scan-schemas';
import { validate } from '@census/contract/schemas';
import { CensusError } from '@census/core';
import { scanTools } from '@census/mcp-tools';
import { parsePack, verifyPack } from '@census/scan/evidence';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { parseJson, readJson, readText } from '../http/body.ts';
import { callerOf, limitedCallerOf, refuseForeignOrigin } from '../http/caller.ts';
import type { Failure } from '../http/failure.ts';
import { SCAN_PATHS, SCAN_SCHEMAS } from '../scans/openapi.ts';
import type { Services } from '../services.ts';

const API = '/api/v1/';
const FEED = '/api/reputation-feed.json';
const OPEN_TO_ANY_ORIGIN = ['/api/v1/scan', '/api/v1/scan-package', '/api/v1/verdict', FEED];

const STATUSES = {
  invalid_reference: 400,
  invalid_pack: 400,
  private_package: 400,
  bot_check_failed: 400,
  bot_check_unavailable: 503,
  scanner_busy: 503,
} as const;

function allowAnyOrigin(c: AppContext): void {
  if (!c.req.path.startsWith(API) && c.req.path !== FEED) return;
  c.header('access-control-allow-origin', '*');
  c.header('access-control-expose-headers', 'etag, retry-after');
}

function preflight(c: AppContext): Response {
  allowAnyOrigin(c);
  return c.body(null, 204, {
    'access-control-allow-methods': c.req.path === FEED ? 'GET, OPTIONS' : 'POST, OPTIONS',
    'access-control-allow-headers': 'authorization, content-type, if-none-match, x-api-key',
    'access-control-max-age': '86400',
  });
}

function answerFailure(c: AppContext, { status, code, message, retryAfterSeconds }: Failure): Response {
  allowAnyOrigin(c);
  return c.json({ error: message, code, retryAfterSeconds }, status);
}

/** The caller and the body, after a token from the bucket that `/mcp` also draws on. */
async function readRequest(c: AppContext) {
  const { meter, settings, scans } = c.var.services;
  allowAnyOrigin(c);
  const caller = await callerOf(c);
  await meter.take(settings.buckets.api, `ip:${caller.address}`);
  return { caller, body: await readJson(c, scans.settings.maxBodyBytes) };
}

async function readScanRequest(c: AppContext) {
  refuseForeignOrigin(c);
  const { caller, body } = await readRequest(c);
  const { text, turnstileToken }: Record<string, unknown> = Object(body);
  if (typeof text === 'string' && text.length > MAX_PASTE_LENGTH)
    throw new CensusError('payload_too_large', `The text is over ${MAX_PASTE_LENGTH} characters.`);
  const isForm = !c.req.path.startsWith(API);
  return { caller, body, checkBot: async () => isForm && c.var.services.scans.checkBot(turnstileToken) };
}

export async function scanArea({ scans }: Services): Promise<Area> {
  const evidencePack = (kind: 'paste' | 'package') => async (c: AppContext) => {
    await limitedCallerOf(c);
    const pack = await scans.read(kind, c.req.param('file')?.slice(0, -'.json'.length) ?? '');
    if (!pack) throw new CensusError('not_found', 'There is no such scan, or it is no longer kept.');
    return c.json(pack);
  };

  const routes = createRoutes()
    .on('OPTIONS', OPEN_TO_ANY_ORIGIN, preflight)
    .on('POST', ['/api/v1/scan', '/api/scan'], async (c) => {
      const { caller, body, checkBot } = await readScanRequest(c);
      const request = validate(pasteRequestSchema, body);
      await checkBot();
      return c.json(await scans.paste(caller, request));
    })
    .on('POST', ['/api/v1/scan-package', '/api/scan-package'], async (c) => {
      const { caller, body, checkBot } = await readScanRequest(c);
      const request = validate(packageRequestSchema, body);
      await checkBot();
      return c.json(await scans.package(caller, request));
    })
    .post('/api/v1/verdict', async (c) =>
      c.json(await scans.verdict(validate(verdictRequestSchema, (await readRequest(c)).body))),
    )
    .post('/api/verify', async (c) => {
      await limitedCallerOf(c);
      const text = await readText(c, scans.settings.maxBodyBytes);
      // The first holds the body to plain JSON, as on every route. Only the second sees a key written twice.
      parseJson(text);
      return c.json(verifyPack(parsePack(text)));
    })
    .get(FEED, async (c) => {
      allowAnyOrigin(c);
      await limitedCallerOf(c);
      const { text, etag } = await scans.feed();
      const headers = { etag, 'cache-control': 'no-cache' };
      const held = c.req.header('if-none-match') ?? '';
      if (held === '*' || held.includes(etag)) return c.body(null, 304, headers);
      return c.body(text, 200, { ...headers, 'content-type': 'application/json' });
    })
    .get('/scan/:file{[^/]+\\.json}', evidencePack('paste'))
    .get('/package/:file{[^/]+\\.json}', evidencePack('package'));

  return {
    routes,
    answerFailure,
    prefix: API,
    statuses: STATUSES,
    paths: SCAN_PATHS,
    schemas: SCAN_SCHEMAS,
    tools: (caller) =>
      scanTools({
        paste: (request) => scans.paste(caller, request),
        package: (request) => scans.package(caller, request),
        verdict: scans.verdict,
      }),
    close: scans.close,
  };
}
