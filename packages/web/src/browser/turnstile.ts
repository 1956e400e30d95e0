import type { Check } from './form.ts';
import { showError } from './form.ts';

interface Turnstile {
  render(container: HTMLElement, options: { sitekey: string; 'response-field': boolean }): string;
  getResponse(widget: string): string | undefined;
  reset(widget: string): void;
}

const SCRIPT = 'https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit';

/** Adds Turnstile's token to a check's request, on a server that asks for one. */
export function withTurnstile(check: Check): Check {
  const container = document.querySelector<HTMLElement>('#turnstile');
  if (!container) return check;
  let widget: { api: Turnstile; id: string } | undefined;

  const script = Object.assign(document.createElement('script'), { src: SCRIPT });
  script.addEventListener('load', () => {
    const api = (window as unknown as { turnstile: Turnstile }).turnstile;
    widget = {
      api,
      id: api.render(container, { sitekey: container.dataset.siteKey ?? '', 'response-field': false }),
    };
  });
  script.addEventListener('error', () =>
    showError("This server asks for Cloudflare's check, which did not load."),
  );
  document.head.append(script);

  return {
    ...check,
    request: () => ({ ...check.request(), turnstileToken: widget?.api.getResponse(widget.id) }),
    // A token is good for one request.
    settled: () => widget?.api.reset(widget.id),
  };
}
