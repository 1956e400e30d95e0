import axe from 'axe-core';
import { expect } from 'vitest';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1200, height: 800 };

/** A page in a browser profile of its own. Closing it fails the test if a script threw or the content policy was broken. */
export async function openTab(browser, site, options = {}) {
  const context = await browser.newContext({ baseURL: site.url, viewport: DESKTOP, ...options });
  const page = await context.newPage();
  const requests = [];
  const faults = [];
  context.on('request', (request) => requests.push(request));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );

  return {
    page,
    requests,
    posts: () => requests.filter((request) => request.method() === 'POST'),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    follow: (name) => page.getByRole('link', { name, exact: true }).click(),
    /** The text of an element, once it shows. */
    text: (selector) => page.locator(selector).filter({ visible: true }).first().innerText(),
    expectSound: () => expectSound(page),
    async [Symbol.asyncDispose]() {
      await context.close();
      expect(faults).toEqual([]);
    },
  };
}

/** Nobody's text became markup, and the page is accessible in light on a desktop and in dark on a phone. */
async function expectSound(page) {
  expect(await page.locator('#planted, a[href*="//"], a[href^="javascript"]').count()).toBe(0);
  await page.evaluate(`${axe.source};0`);
  for (const [colorScheme, size] of [
    ['dark', PHONE],
    ['light', DESKTOP],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const { violations, width } = await page.evaluate(async () => ({
      violations: (await window.axe.run({ resultTypes: ['violations'], preload: false })).violations.flatMap(
        ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`),
      ),
      width: document.documentElement.scrollWidth,
    }));
    expect(violations).toEqual([]);
    expect(width).toBeLessThanOrEqual(size.width);
  }
}

/** Drops a file on a field, and waits until it has been read. */
export async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
  await page.waitForFunction((selector) => document.querySelector(selector).value, selector);
}
