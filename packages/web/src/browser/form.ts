import { bytes, withWait } from '../words.ts';
import { enableCopying } from './copy.ts';
import { element, type Field, FieldError, fill } from './dom.ts';
import { enableFiles } from './files.ts';
import { openPermalink } from './permalink.ts';

export interface Check {
  /** All that is sent. Throws a `FieldError` for what must not or cannot be. */
  request(): object;
  /** The text whose lines a result may show. */
  text?(): string;
  /** Called after each answer. */
  settled?(): void;
}

const NEEDS_KEY_OR_TIME = [401, 402, 429];

export function enableForm(form: HTMLFormElement, check: Check): void {
  let isBusy = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    clearOutcome(form);
    const progress = element('#progress');
    progress.textContent = 'Working…';
    await send(form, check).catch(showFault);
    progress.textContent = '';
    isBusy = false;
  });
  // A result must not stand beside text that it was not made from.
  form.addEventListener('input', () => clearOutcome(form));
  element('#example').addEventListener('click', () => {
    for (const field of form.querySelectorAll<Field>('[data-example]')) {
      delete field.dataset.filename;
      fill(field, field.dataset.example ?? '');
    }
  });
  enableFiles(form, showError);
  for (const button of form.querySelectorAll('button')) button.disabled = false;
}

async function send(form: HTMLFormElement, check: Check): Promise<void> {
  const { endpoint = '', maxBytes } = form.dataset;
  const body = JSON.stringify(check.request());
  const { size } = new Blob([body]);
  if (size > Number(maxBytes))
    return showError(
      `That makes a request of ${bytes(size)}, and this server takes ${bytes(Number(maxBytes))}.`,
    );

  let isEdited = false;
  const noteEdit = () => {
    isEdited = true;
  };
  form.addEventListener('input', noteEdit, { once: true });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(endpoint, { method: 'POST', headers, body }).catch(() => null);
  check.settled?.();
  if (!response) return showError('The server could not be reached. Nothing was checked.');
  if (!response.ok) return showRefusal(response);
  const answer = await response.text();
  if (isEdited) return showError('The form changed during the check. Send it again.');
  if (response.headers.get('content-type')?.startsWith('text/html')) return showResult(answer);
  // Only the path: the server may know itself by another name than the visitor does.
  await openPermalink(new URL(JSON.parse(answer).permalink, location.href).pathname, check.text?.());
}

async function showRefusal(response: Response): Promise<void> {
  const { error, retryAfterSeconds } = await response.json().catch(() => ({}));
  const message =
    typeof error === 'string' ? error : `The server answered ${response.status}. Nothing was checked.`;
  showError(withWait(message, retryAfterSeconds));
  element('#form-help').hidden = !NEEDS_KEY_OR_TIME.includes(response.status);
}

function showResult(html: string): void {
  const result = element('#result');
  result.replaceChildren(...new DOMParser().parseFromString(html, 'text/html').body.childNodes);
  enableCopying(result);
  result.hidden = false;
  result.focus({ preventScroll: true });
  result.scrollIntoView();
}

export function showError(message: string): void {
  element('#form-error').hidden = false;
  element('#form-help').hidden = true;
  const asCode = (textContent: string) => Object.assign(document.createElement('code'), { textContent });
  const parts = message.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? asCode(part) : part));
  element('#form-error span').replaceChildren(...parts);
}

function showFault(error: unknown): void {
  if (!(error instanceof FieldError)) {
    showError('The check did not finish. Try again.');
    reportError(error);
    return;
  }
  const { field, message, offset } = error;
  showError(message);
  field.setAttribute('aria-invalid', 'true');
  if (offset !== undefined) pointAt(field, offset);
  field.focus();
}

/** Selects a character and scrolls to it. Lines wrap, so its height is measured on the text up to it. */
function pointAt(field: Field, offset: number): void {
  const { value } = field;
  field.value = value.slice(0, offset);
  const height = field.scrollHeight;
  field.value = value;
  field.setSelectionRange(offset, offset + 1);
  field.scrollTop = height > field.clientHeight ? height - field.clientHeight / 2 : 0;
}

function clearOutcome(form: HTMLFormElement): void {
  element('#form-error').hidden = true;
  element('#result').hidden = true;
  for (const field of form.querySelectorAll('[aria-invalid]')) field.removeAttribute('aria-invalid');
}
