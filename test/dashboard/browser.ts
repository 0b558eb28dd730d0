import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));

export const chromiumPath = process.env.CHROMIUM_PATH || onPath.find(existsSync);

export const NO_CHROMIUM = 'no Chromium was found. Install it, or set CHROMIUM_PATH.';

export function launchChromium() {
  if (!chromiumPath) throw new Error(`The dashboard cannot be opened: ${NO_CHROMIUM}`);
  return chromium.launch({ executablePath: chromiumPath });
}

/**
 * Run in the page: resolves once nothing has been loading for two frames. It gives the times since which that has held
 * of what is on screen, and of the whole page.
 */
export const SETTLED = `new Promise((resolve, reject) => {
  let onScreen, whole;
  const deadline = performance.now() + 30_000;
  const check = () => {
    const busy = document.querySelector('main') ? [...document.querySelectorAll('[aria-busy=true]')] : [document.body];
    if (busy.length === 0 && whole) return resolve({ onScreen, whole });
    if (performance.now() > deadline) return reject(new Error('Still loading: ' + busy[0]?.outerHTML.slice(0, 300)));
    const isSeen = busy.some((element) => element.getBoundingClientRect().top < innerHeight);
    onScreen = isSeen ? undefined : (onScreen ?? performance.now());
    whole = busy.length > 0 ? undefined : performance.now();
    later();
  };
  const later = () => requestAnimationFrame(() => setTimeout(check));
  later();
})`;

export type Times = Record<'onScreen' | 'whole', number>;

export const settled = (page: Page): Promise<Times> => page.evaluate(SETTLED);
