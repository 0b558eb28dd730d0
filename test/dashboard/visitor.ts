import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser, Locator } from 'playwright-core';
import { expect } from 'vitest';
import { settled } from './browser.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A page that keeps, in `faults`, every console error and every request to another host. */
export async function visitorOf(browser: Browser, api: string) {
  const { origin } = new URL(api);
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  page.setDefaultTimeout(30_000);
  const faults: string[] = [];
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()),
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => new URL(request.url()).origin === origin || faults.push(request.url()));

  const figure = (title: string) => page.getByRole('figure', { name: title, exact: true });

  const tooltip = () => page.locator('.tooltip:visible').innerText();

  /** Does something, and waits for the page to follow. */
  async function after(action: Promise<unknown>) {
    await action;
    await settled(page);
  }

  /** Rests a real mouse on the centre of a shape until a tooltip shows, and gives its text. */
  async function pointAt(shape: Locator) {
    await after(shape.evaluate((element) => element.scrollIntoView({ block: 'center' })));
    const { x, y, width, height } = await shape.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
    return tooltip();
  }

  /** Clicks where the mouse is, whatever lies there. */
  async function press(clickCount = 1) {
    await page.mouse.down({ clickCount });
    await after(page.mouse.up({ clickCount }));
  }

  async function download(button: Locator) {
    const started = page.waitForEvent('download');
    await button.click();
    return readFileSync(await (await started).path(), 'utf8');
  }

  /** Keeps the API's answers back until the function that it gives is called. */
  async function holdAnswers() {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/graphql', (route) => released.then(() => route.continue()));
    return () => {
      release();
      return after(page.unrouteAll({ behavior: 'wait' }));
    };
  }

  return {
    pointAt,
    press,
    tooltip,
    download,
    holdAnswers,
    page,
    faults,
    figure,
    after,
    open: (route: string) => after(page.goto(`${origin}/#/${route}`)),
    link: (name: string) => page.getByRole('link', { name, exact: true }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    field: (label: string) => page.getByLabel(label, { exact: true }),
    heading: () => page.locator('h1').innerText(),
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

    saved: (title: string, format: 'CSV' | 'SVG') =>
      download(figure(title).getByRole('button', { name: format })),

    async expectAccessible() {
      await page.evaluate(`window.axe || (() => { ${AXE} })()`);
      const { violations } = await page.evaluate(() =>
        axe.run({ resultTypes: ['violations'], preload: false, iframes: false }),
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  };
}
