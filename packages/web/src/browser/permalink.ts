import { printable } from '@census/core';
import { enableCopying } from './copy.ts';
import { element } from './dom.ts';

const LONGEST_LINE = 400;

/** The views of this tab by their path. They live in memory only. */
const views = new Map<string, { main: HTMLElement; title: string }>();

function show(path: string): void {
  const view = views.get(path);
  if (!view) location.reload();
  if (!view || view.main === element('main')) return;
  element('main').replaceWith(view.main);
  document.title = view.title;
}

/** Lets Back lead from a scan's result to its form, as it was left. */
export function enableReturning(): void {
  views.set(location.pathname, { main: element('main'), title: document.title });
  addEventListener('popstate', () => show(location.pathname));
}

/** Opens a scan's page without leaving this one, so that the scanned lines can be shown from memory. */
export async function openPermalink(path: string, text = ''): Promise<void> {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) return location.assign(path);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const main = page.querySelector('main') as HTMLElement;
  const lines = text.split('\n');
  for (const place of main.querySelectorAll<HTMLElement>('[data-line]')) {
    const line = lines[Number(place.dataset.line) - 1]?.trim().replaceAll('\t', ' ');
    if (!line) continue;
    const textContent = printable(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    place.after(Object.assign(document.createElement('pre'), { className: 'line', textContent }));
  }
  enableCopying(main);
  views.set(path, { main, title: page.title });
  history.pushState(null, '', path);
  show(path);
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}
