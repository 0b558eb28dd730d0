import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumPath, NO_CHROMIUM } from './browser.js';
import { exploringCases } from './cases/exploring.js';
import { impactCases } from './cases/impact.js';
import { paperCases } from './cases/papers.js';
import { troubleCases } from './cases/trouble.js';
import { writingCases } from './cases/writing.js';
import { openSite, type Site } from './site.js';

const isSkipped = !chromiumPath && !process.env.CI;
if (isSkipped) console.warn(`The dashboard's tests were skipped: ${NO_CHROMIUM}`);

describe.skipIf(isSkipped)('the dashboard', () => {
  const site = {} as Site;

  beforeAll(async () => void Object.assign(site, await openSite()));

  afterEach(() => expect(site.faults.splice(0)).toEqual([]));

  afterAll(async () => {
    await site.browser?.close();
    await site.server?.stop();
  });

  for (const cases of [impactCases, paperCases, exploringCases, writingCases, troubleCases]) cases(site);
});
