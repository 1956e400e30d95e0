import { enableCopying } from './copy.ts';
import { enableForm, showError } from './form.ts';
import { enableReturning } from './permalink.ts';

// Each check brings its own libraries, so only a page with its form loads them.
const CHECKS = {
  config: () => import('./checks/config.ts'),
  skill: () => import('./checks/skill.ts'),
  package: () => import('./checks/package.ts'),
  drift: () => import('./checks/drift.ts'),
};

enableCopying(document);
enableReturning();

// A server never hears the fragment, so the way on from signing in gets it here.
const next = document.querySelector<HTMLInputElement>('input[name="next"]');
if (next && !next.value.includes('#')) next.value += location.hash;

const form = document.querySelector<HTMLFormElement>('form[data-check]');
if (form) {
  CHECKS[form.dataset.check as keyof typeof CHECKS]().then(
    ({ start }) => enableForm(form, start()),
    () => showError('A part of this page did not load. Reload it.'),
  );
}
