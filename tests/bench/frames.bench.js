// How many frames of a throw come on time, with the CPU slowed four times.

const THROWS = 10;
/** A frame is late once the screen has shown the one before it twice, at 60 Hz. */
const LATE_MS = 25;
const SCREENS = [['a phone', { width: 390, height: 844 }], ['a laptop', { width: 1440, height: 900 }]];

/** Runs in the page: throws, and gives the time between frames until the dice have landed. */
async function timeThrow() {
  const root = document.querySelector('push-your-luck').shadowRoot;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  let before = await nextFrame();
  root.querySelector('[data-action="roll"]').click();
  do {
    const now = await nextFrame();
    gaps.push(now - before);
    before = now;
  } while (root.querySelector('[data-stage="air"]'));
  return gaps;
}

export default async function* ({ browser, site }) {
  for (const [name, viewport] of SCREENS) {
    const gaps = [];
    for (let seed = 1; seed <= THROWS; seed++) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await page.goto(`${site.url}?${new URLSearchParams({ game: 'greed', opponents: 'timid', seed })}`);
      await page.locator('[data-action="roll"]').waitFor();
      await page.waitForTimeout(1500);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      gaps.push(...(await page.evaluate(timeThrow)));
      await page.close();
    }
    const share = gaps.filter((ms) => ms < LATE_MS).length / gaps.length;
    yield [`Frames on time during a throw on ${name}, CPU slowed four times`, `${(100 * share).toFixed(1)}% of ${gaps.length}`];
  }
}
