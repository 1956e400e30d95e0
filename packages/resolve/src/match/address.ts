import { MASK, maskUrl } from '@census/core';

/** A URL in canonical parts: host in lower case, no default port, user, fragment or trailing slash. */
export interface Address {
  scheme: string;
  host: string;
  path: string;
  /** `name=value`, as written. */
  parameters: string[];
}

/** Most URLs are written in their canonical form already, and need no parser. */
const CANONICAL = /^(https?):\/\/((?:[a-z\d-]+\.)+[a-z]+)((?:\/[\w-]+)*)\/?$/;

/** Null for text that is no web URL, or that leaves its host to a variable. */
export function parseAddress(text: string): Address | null {
  const [, scheme, host, path = ''] = CANONICAL.exec(text) ?? [];
  if (scheme && host && !host.includes('xn--')) return { scheme, host, path, parameters: [] };
  if (!/^(?:https?|wss?):/i.test(text) || !URL.canParse(text)) return null;
  const url = new URL(text);
  if (/[{}$*]/.test(url.host)) return null;
  let end = url.pathname.length;
  while (url.pathname[end - 1] === '/') end -= 1;
  return {
    scheme: url.protocol.slice(0, -1),
    host: url.hostname.replace(/\.$/, '') + (url.port && `:${url.port}`),
    path: url.pathname.slice(0, end).replace(/%[\da-f]{2}/gi, decodeUnreserved),
    parameters: url.search.slice(1).split('&').filter(Boolean),
  };
}

function decodeUnreserved(escaped: string): string {
  const char = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return /[\w.~{}@-]/.test(char) ? char : escaped.toUpperCase();
}

export const endpointOf = ({ scheme, host, path }: Address): string => `${scheme}://${host}${path}`;

export const queryOf = ({ parameters }: Address): string => parameters.toSorted().join('&');

export const isTemplate = (text: string): boolean => /\{[^{}]*\}/.test(text);

export function isLoopback(url: string): boolean {
  const host = /^\w+:\/\/(?:[^/\\?#]*@)?(\[[^\]]*\]|[^/\\?#:]*)/.exec(url)?.[1] ?? '';
  return /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){1,3}|0\.0\.0\.0|\[::1?\]|host\.docker\.internal)$/i.test(
    host,
  );
}

const nameOf = (parameter: string): string => parameter.split('=')[0] ?? '';

/** Its value is one that the masker hides, or comes from a variable. */
function bearsSecret(parameter: string): boolean {
  return /=.*[$%{*]/.test(parameter) || maskUrl(`?${parameter}`).includes(MASK);
}

/** Are the queries equal, once secrets and what the listing leaves open are set aside? */
export function queryFits(listed: Address, given: Address): boolean {
  const open = new Set(listed.parameters.filter(isTemplate).map(nameOf));
  const fixed = listed.parameters.filter((parameter) => !isTemplate(parameter));
  return (
    fixed.every((parameter) => given.parameters.includes(parameter)) &&
    given.parameters.every(
      (parameter) => fixed.includes(parameter) || open.has(nameOf(parameter)) || bearsSecret(parameter),
    )
  );
}

/** Each `{variable}` of the template stands for some text within one segment. */
export function pathFits(template: string, path: string): boolean {
  const wanted = template.split('/');
  const segments = path.split('/');
  return (
    wanted.length === segments.length &&
    wanted.every((pattern, index) => segmentFits(pattern, segments[index] ?? ''))
  );
}

function segmentFits(pattern: string, segment: string): boolean {
  const [first = '', ...literals] = pattern.split(/\$?\{[^{}]*\}/);
  const last = literals.pop();
  if (last === undefined) return pattern === segment;
  if (segment === MASK) return true;
  if (!segment.startsWith(first)) return false;
  let position = first.length;
  for (const literal of literals) {
    const found = segment.indexOf(literal, position + 1);
    if (found < 0) return false;
    position = found + literal.length;
  }
  return segment.endsWith(last) && segment.length - last.length > position;
}
