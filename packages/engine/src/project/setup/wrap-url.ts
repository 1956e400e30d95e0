import type { FieldEdit, Fields } from '@census/config-parse/edit';
import { CensusError } from '@census/core';
import { parseHeaders } from '@census/lock';
import type { GuardChange } from './receipt.ts';

type Remote = NonNullable<GuardChange['remote']>;

const URL_FIELDS = ['httpUrl', 'url', 'serverUrl'];
/** The guard has no way to do what these ask for. */
const CLIENT_ONLY = ['oauth', 'auth', 'headersHelper', 'http_headers', 'env_http_headers', 'args', 'command'];
const CREDENTIAL = /auth|key|token|secret|cookie|password/i;
const VARIABLE = /\$\{?[A-Za-z_]|\{env:/;

const refuse = (why: string) => new CensusError('edit_failed', why);

/** The guard's options for a remote entry. */
export function urlOptions(fields: Fields): string[] {
  const url = URL_FIELDS.map((field) => fields[field]).find(Boolean);
  const unsupported = CLIENT_ONLY.find((field) => field in fields);
  if (unsupported || typeof url !== 'string')
    throw refuse(`its ${unsupported ?? 'URL'} field has to be moved by hand`);
  const bearer = fields.bearer_token_env_var;
  const headers = Object.entries({
    ...(fields.headers as object),
    ...(bearer ? { Authorization: `Bearer \${${bearer}}` } : {}),
  });
  const literal = headers.find(([name, value]) => CREDENTIAL.test(name) && !VARIABLE.test(String(value)));
  if (literal)
    throw refuse(`its ${literal[0]} header would stand on a command line; put its value in a variable first`);
  return ['--url', url, ...headers.flatMap(([name, value]) => ['--header', `${name}: ${value}`])];
}

/** Fields are renamed where they stand, so that reversing it gives the same lines. */
export function wrapUrl(
  fields: Fields,
  guard: string[],
  asOneList: boolean,
): { edits: FieldEdit[]; added: string[]; remote: Remote } {
  const [program = '', ...args] = [...guard, ...urlOptions(fields)];
  const field = URL_FIELDS.find((name) => fields[name]) as string;
  const { type, bearer_token_env_var: bearer } = fields as Record<string, string | undefined>;
  const source = ['headers', 'bearer_token_env_var'].find((name) => name in fields);
  const edits: FieldEdit[] = [
    { rename: field, to: 'command' },
    { set: 'command', value: asOneList ? [program, ...args] : program },
  ];
  if (source) edits.push(asOneList ? { unset: source } : { rename: source, to: 'args' });
  if (!asOneList) edits.push({ set: 'args', value: args, after: 'command' });
  if (type) edits.push({ set: 'type', value: asOneList ? 'local' : 'stdio' });
  return { edits, added: [], remote: { field, type, bearer } };
}

export function unwrapUrl(fields: Fields, { field, type, bearer }: Remote): FieldEdit[] {
  const words = [fields.command, fields.args ?? []].flat() as string[];
  const valuesOf = (option: string) => words.filter((_, at) => words[at - 1] === option);
  const headers = parseHeaders(valuesOf('--header'));
  const [name, value] = bearer ? ['bearer_token_env_var', bearer] : ['headers', headers];
  const hasHeaders = Object.keys(headers).length > 0;
  const edits: FieldEdit[] = [
    { set: 'command', value: valuesOf('--url')[0] ?? '' },
    { rename: 'command', to: field },
  ];
  if (fields.args) edits.push(hasHeaders ? { rename: 'args', to: name } : { unset: 'args' });
  if (hasHeaders) edits.push({ set: name, value, after: field });
  if (type) edits.push({ set: 'type', value: type });
  return edits;
}
