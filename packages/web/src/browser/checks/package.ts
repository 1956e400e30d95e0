import { completeReference } from '../../complete-reference.ts';
import { element, type Field, FieldError, textOf } from '../dom.ts';
import type { Check } from '../form.ts';
import { withTurnstile } from '../turnstile.ts';

export function start(): Check {
  const field = element<Field>('#ref');
  field.value ||= new URLSearchParams(location.search).get('ref') ?? '';
  return withTurnstile({
    request() {
      const ref = completeReference(textOf(field, 'Name a package first.'));
      // Whatever else was pasted here by mistake stays in the browser.
      if (ref === null)
        throw new FieldError(
          field,
          'Say where the package is: `npm:name`, `pypi:name`, or the address of its page.',
        );
      field.value = ref;
      return { ref };
    },
  });
}
