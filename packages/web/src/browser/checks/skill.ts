import { guessFilename } from '../../guess-filename.ts';
import { looksLikeConfig, withoutServerSecrets } from '../../looks-like-config.ts';
import { element, type Field, FieldError, textOf } from '../dom.ts';
import type { Check } from '../form.ts';
import { withTurnstile } from '../turnstile.ts';

const IS_CONFIG =
  'This looks like an MCP config, which can hold secrets, so it was not sent. "Audit a config" sends only what identifies its launches, and `census scan` reads it on your own machine.';

export function start(): Check {
  const field = element<Field>('#skill');
  const name = element<Field>('#filename');
  // The name follows the text, unless the visitor has typed one.
  let isNameTyped = false;
  name.addEventListener('input', (event) => {
    isNameTyped = event.isTrusted && name.value !== '';
  });
  field.addEventListener('input', (event) => {
    isNameTyped &&= event.isTrusted;
    if (!isNameTyped) name.value = field.dataset.filename ?? guessFilename(field.value);
  });
  return withTurnstile({
    request() {
      const text = textOf(field, 'Paste or drop a file first.');
      const filename = name.value.trim() || guessFilename(text);
      if (looksLikeConfig(text, filename)) throw new FieldError(field, IS_CONFIG);
      return { text: withoutServerSecrets(text), filename };
    },
    text: () => field.value,
  });
}
