import { type ParsedConfig, parseConfig } from '@census/config-parse';
import { isCensusError, printable } from '@census/core';
import { reduceEntries } from '../../launches.ts';
import { element, type Field, FieldError, textOf } from '../dom.ts';
import type { Check } from '../form.ts';

const PREVIEW_DELAY_MS = 200;

export function start(): Check {
  const field = element<Field>('#config');
  const policy = element<HTMLSelectElement>('#policy');

  function request() {
    element('#preview').hidden = true;
    showUnread([]);
    const config = read(field);
    const body = { entries: reduceEntries(config.entries), policy_id: policy.value };
    showUnread(unreadOf(config));
    if (body.entries.length === 0) throw new FieldError(field, 'This config launches no server.');
    element('#preview pre').textContent = JSON.stringify(body, null, 2);
    element('#preview').hidden = false;
    return body;
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  field.form?.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(() => preview(request), PREVIEW_DELAY_MS);
  });
  return { request };
}

function preview(request: () => object): void {
  try {
    request();
  } catch (error) {
    // Half-typed text is no fault yet.
    if (!(error instanceof FieldError)) throw error;
  }
}

function read(field: Field): ParsedConfig {
  const text = textOf(field, 'Paste or drop a config first.');
  try {
    return parseConfig(text, { filename: field.dataset.filename, requireContainer: true });
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const { line = 1, column = 1, message } = error;
    const offset = text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    throw new FieldError(field, `Line ${line}, column ${column}: ${message} Nothing was sent.`, offset);
  }
}

function unreadOf({ entries, warnings, includes }: ParsedConfig): string[] {
  return [
    ...warnings.map(({ line, message }) => `Line ${line}: ${message}`),
    ...includes.map((path) => `The config points to ${path}. Audit that file too.`),
    ...entries.flatMap(({ alias, builtin }) => (builtin ? `${alias} is built into the client.` : [])),
  ];
}

function showUnread(lines: string[]): void {
  const items = lines.map((line) =>
    Object.assign(document.createElement('li'), { textContent: printable(line) }),
  );
  element('#unread ul').replaceChildren(...items);
  element('#unread').hidden = lines.length === 0;
}
