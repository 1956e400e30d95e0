import type { Child, PropsWithChildren } from 'hono/jsx';
import { EXAMPLES } from '../../examples.ts';
import { Link, useSite } from '../../parts/site.tsx';

interface CheckFormProps {
  check: string;
  /** Where the script sends what it has made of the fields. */
  endpoint: string;
  maxBytes: number;
  action: string;
  /** The same check on the command line. */
  command: string;
  limit?: Child;
}

/**
 * Only the script can send this form: no field has a name, the method leads nowhere,
 * and the buttons are off until the script has loaded.
 */
export function CheckForm({
  check,
  endpoint,
  maxBytes,
  action,
  command,
  limit,
  children,
}: PropsWithChildren<CheckFormProps>) {
  return (
    <form
      method="dialog"
      data-check={check}
      data-endpoint={useSite().base + endpoint}
      data-max-bytes={maxBytes}
    >
      <noscript>
        <p class="notice">
          This form needs JavaScript, and sends nothing without it. In a terminal: <code>{command}</code>
        </p>
      </noscript>
      {children}
      <p class="alert" id="form-error" role="alert" hidden>
        <span />{' '}
        <span id="form-help" hidden>
          See the{' '}
          <Link to="/pricing" target="_blank">
            limits
          </Link>{' '}
          or{' '}
          <Link to="/account" target="_blank">
            use a key
          </Link>
          ; <code>{command}</code> needs neither.
        </span>
      </p>
      <div class="row wrap">
        <button type="submit" class="primary" disabled>
          {action}
        </button>
        <button type="button" id="example" disabled>
          Use an example
        </button>
        <span class="small" id="progress" role="status" />
        <span class="small end">{limit}</span>
      </div>
    </form>
  );
}

/** Spell checking is off because some browsers do it on a server. */
export function FileField({ id, label, hint }: { id: keyof typeof EXAMPLES; label: string; hint: string }) {
  return (
    <div class="field">
      <div class="row">
        <label for={id}>{label}</label>
        <button type="button" class="plain end" data-open={id} aria-label={`Open a file: ${label}`} disabled>
          Open a file
        </button>
      </div>
      <textarea
        id={id}
        rows={11}
        placeholder={hint}
        data-example={EXAMPLES[id]}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        aria-describedby="form-error"
      />
    </div>
  );
}

export function Turnstile() {
  const siteKey = useSite().scans.turnstileSiteKey;
  return siteKey === undefined ? null : <div id="turnstile" data-site-key={siteKey} />;
}
