// Every screen, at every size in English and light, and at the tightest sizes in Chinese and dark.

import { expect, test } from './support/fixtures.js';
import { axeViolations, layoutFaults } from './support/inspect.js';
import { SCREENS, TABLES, show } from './support/screens.js';

const WINDOWS = {
  'the smallest phone': [320, 568],
  'a phone less its notch and bars': [375, 620],
  'a phone': [375, 667],
  'the smallest phone on its side': [568, 320],
  'a laptop at 200% zoom': [640, 360],
  'a low frame on a phone': [360, 480],
  'a low pop-up': [700, 500],
  'a low frame on a laptop': [1340, 480],
  'a tablet': [768, 1024],
  'a narrow window': [900, 600],
  'a projector': [1920, 1080],
};

const TIGHTEST = ['the smallest phone', 'the smallest phone on its side', 'a low frame on a phone', 'a narrow window'];

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: nothing is cut off, targets are 44 px and axe finds nothing`, async ({ page, open }) => {
    await show(page, open, screen);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      for (const size of colorScheme === 'light' ? Object.keys(WINDOWS) : TIGHTEST) {
        const [width, height] = WINDOWS[size];
        await page.setViewportSize({ width, height });
        const faults = await layoutFaults(page, { mustFit: name in TABLES });
        expect.soft(faults, `${size}, ${colorScheme}`).toEqual([]);
      }
      // English is checked wide and light, and Chinese narrow and dark.
      if (colorScheme === 'dark') await page.setViewportSize({ width: 375, height: 667 });
      expect.soft(await axeViolations(page), colorScheme).toEqual([]);
      await page.locator('[data-action="language"]').first().dispatchEvent('click');
    }
  });
}
