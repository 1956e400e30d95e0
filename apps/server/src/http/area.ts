import type { CensusTool } from '@census/mcp-tools';
import type { Caller } from '@census/meter';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { Services } from '../services.ts';
import type { Failure, Statuses } from './failure.ts';

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: {
    services: Services;
    requestId: string;
    caller?: Caller;
    failureCode?: string;
    rpcId?: string | number;
  };
}

export type AppContext = Context<AppEnv>;

/** A part of the server: its routes, the shape of their errors, and its share of `/openapi.json` and `/mcp`. */
export interface Area {
  routes: Hono<AppEnv>;
  /** Writes the body for whatever a route threw. Retry-After is already set. Default: the audit contract's shape. */
  answerFailure?(c: AppContext, failure: Failure): Response | Promise<Response>;
  /** An unknown path that begins so gets its 404 in this area's shape. */
  prefix?: string;
  /** Statuses of error codes beyond the common ones. */
  statuses?: Statuses;
  /** Paths, as registered, that stay open under CENSUS_REQUIRE_KEY. Every other route is closed. */
  open?: string[];
  /** OpenAPI path items and named schemas. */
  paths?: Record<string, object>;
  schemas?: Record<string, object>;
  /** The area's MCP tools, for one request. */
  tools?(caller: Caller): CensusTool[];
  /** Called at shutdown, after the last request. */
  close?(): Promise<void>;
}

export function createRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>();
}
