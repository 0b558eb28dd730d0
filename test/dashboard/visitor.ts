import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import { expect } from 'vitest';
import { settled } from './browser.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A page that keeps, in `faults`, every console error and every request to another host. */
export async function visitorOf(browser: Browser, api: string) {
  const { origin } = new URL(api);
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  const faults: string[] = [];
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()),
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => new URL(request.url()).origin === origin || faults.push(request.url()));

  const figure = (title: string) => page.getByRole('figure', { name: title, exact: true });

  /** Does something, and waits for the page to follow. */
  async function after(action: Promise<unknown>) {
    await action;
    await settled(page);
  }

  return {
    page,
    faults,
    figure,
    after,
    open: (route: string) => after(page.goto(`${origin}/#/${route}`)),
    text: () => page.locator('main').innerText(),

    /** Reads values back from the pixels of a chart's shapes, through the scale of its axis. */
    plotted: (title: string, shapes: string, attribute: 'cx' | 'cy' | 'x1' | 'y') =>
      figure(title)
        .locator('.canvas > svg')
        .evaluate(
          (svg, [shapes, attribute]) =>
            [...svg.querySelectorAll(shapes)].map((shape) =>
              svg.scale(attribute.includes('x') ? 'x' : 'y').invert(Number(shape.getAttribute(attribute))),
            ),
          [shapes, attribute],
        ),

    /** Types into a search box, and takes the first match by keyboard. */
    async search(label: string, typed: string) {
      const box = page.getByRole('combobox', { name: label, exact: true });
      await after(box.fill(typed));
      await after(box.press('Enter'));
    },

    async saved(title: string, format: 'CSV' | 'SVG') {
      const download = page.waitForEvent('download');
      await figure(title).getByRole('button', { name: format }).click();
      return readFileSync(await (await download).path(), 'utf8');
    },

    async expectAccessible() {
      await page.evaluate(`window.axe || (() => { ${AXE} })()`);
      const { violations } = await page.evaluate(() =>
        axe.run({ resultTypes: ['violations'], preload: false }),
      );
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  };
}

export type Visitor = Awaited<ReturnType<typeof visitorOf>>;
