import { decodeText } from '@census/core';
import { bytes, plural } from '../words.ts';
import { element, type Field, fill } from './dom.ts';

/** A text field gets slow beyond this. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Lets a file be chosen for a text field, or dropped on it. Its name goes in `data-filename`. */
export function enableFiles(form: HTMLFormElement, showError: (message: string) => void): void {
  const fields = [...form.querySelectorAll('textarea')];
  const load = async (field: Field | undefined, file: File | undefined) => {
    if (!field || !file) return;
    if (file.size > MAX_FILE_BYTES)
      return showError(`That file is over ${bytes(MAX_FILE_BYTES)}. Use the census command for it.`);
    const text = await decode(file);
    if (text === null) return showError('That is not a text file in UTF-8 or UTF-16.');
    field.dataset.filename = file.name;
    fill(field, text);
  };

  for (const button of form.querySelectorAll<HTMLButtonElement>('[data-open]')) {
    button.addEventListener('click', () => {
      const picker = Object.assign(document.createElement('input'), { type: 'file' });
      picker.addEventListener('change', () =>
        load(element<Field>(`#${button.dataset.open}`), picker.files?.[0]),
      );
      picker.click();
    });
  }
  for (const field of fields) field.addEventListener('beforeinput', () => forgetReplacedFile(field));

  // On the whole page: after a near miss, the browser would leave it to show the file.
  document.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    // Else the result would seem to cover them all.
    if (fields.length > 0 && files.length > fields.length)
      return showError(`Drop at most ${plural(fields.length, 'file')} here. The census command takes more.`);
    const aimedAt = fields.find((field) => field === event.target) ?? fields.find((field) => !field.value);
    const targets = files.length > 1 || !aimedAt ? fields : [aimedAt];
    for (const [index, field] of targets.entries()) void load(field, files[index]);
  });
}

/** A file's name stays through small edits, and goes once most of its text is replaced. */
function forgetReplacedFile(field: HTMLTextAreaElement): void {
  if (2 * (field.selectionEnd - field.selectionStart) >= field.value.length) delete field.dataset.filename;
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** Null for a folder or a binary file. */
async function decode(file: File): Promise<string | null> {
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer()), { fatal: true });
  } catch {
    return null;
  }
}
