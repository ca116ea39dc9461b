// Takes the pictures in docs/pictures, and the link preview, from the built site. Seeds make them the same each time.

import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { installClock, stopTime } from './browser/support/film.js';
import { choices, control, move, playToEnd } from './browser/support/play.js';
import { serve } from './browser/support/server.js';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const STAGE = { viewport: { width: 900, height: 580 } };
const PREVIEW = { viewport: { width: 1200, height: 630 } };
/** Its first throw has three 1s. */
const LUCKY = { game: 'greed', seed: 's62', coach: 'off' };
const FRAME_MS = 40;

const pathOf = (name) => fileURLToPath(new URL(`../${name}.png`, import.meta.url));

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function shoot(device, options, act = async () => {}) {
  const page = await browser.newPage(device);
  page.on('pageerror', (error) => {
    throw error;
  });
  await installClock(page);
  await page.goto(`${site.url}?${new URLSearchParams({ pace: 'instant', ...options })}`);
  await page.locator('.app').waitFor();
  await act(page);
  await page.evaluate(() => scrollTo(0, 0));
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function toChoice(page, skipped) {
  for (let left = skipped; !(await choices(page)).includes('bank') || left-- > 0; ) await move(page);
}

async function toReview(page) {
  await playToEnd(page);
  await control(page, 'review').click();
  await control(page, 'show-choice').first().click();
}

/** Lays pictures side by side, each `width` wide. */
async function write(name, width, pictures) {
  const page = await browser.newPage();
  const image = (picture) => `<img width="${width}" src="data:image/png;base64,${picture.toString('base64')}">`;
  await page.setContent(`<style>body{margin:0}div{display:flex;gap:16px;width:max-content}img{border-radius:14px}</style>
    <div>${pictures.map(image).join('')}</div>`);
  await page.locator('div').screenshot({ path: pathOf(`docs/pictures/${name}`), omitBackground: true });
  await page.close();
}

/** Few colours keep the file small. More than one picture makes it an animation. */
async function writePacked(name, { viewport }, pictures) {
  const frames = pictures.map((picture) => UPNG.toRGBA8(UPNG.decode(picture))[0]);
  const png = UPNG.encode(frames, viewport.width, viewport.height, 256, frames.map(() => FRAME_MS));
  await writeFile(pathOf(name), Buffer.from(png));
}

async function filmThrow(lang) {
  const frames = [];
  await shoot(STAGE, { ...LUCKY, lang, pace: 'normal' }, async (page) => {
    const advance = await stopTime(page);
    for (const [action, ms] of [['roll', 2600], ['bank', 400]]) {
      await control(page, action).dispatchEvent('click');
      for (let time = 0; time < ms; time += FRAME_MS) {
        await advance(FRAME_MS);
        frames.push(await page.screenshot());
      }
    }
  });
  return frames;
}

async function toLanding(page) {
  const advance = await stopTime(page);
  await control(page, 'roll').dispatchEvent('click');
  for (let time = 0; time < 1000; time += FRAME_MS) await advance(FRAME_MS);
}

async function toVerdict(page) {
  await playToEnd(page);
  await page.locator('.brief').waitFor();
}

try {
  await writePacked('www/install/preview', PREVIEW, [await shoot(PREVIEW, { ...LUCKY, pace: 'normal' }, toLanding)]);
  for (const lang of ['en', 'zh']) {
    const duel = { lang, game: 'greed', opponents: 'master', seed: 'a' };
    await writePacked(`docs/pictures/throw-${lang}`, STAGE, await filmThrow(lang));
    await write(`phones-${lang}`, 300, [
      await shoot(PHONE, { lang }),
      await shoot(PHONE, { lang, game: 'greed', seed: 'a' }, (page) => toChoice(page, 2)),
      await shoot(PHONE, { lang, game: 'ten-and-a-half', seed: 'b', coach: 'hints' }, async (page) => {
        await control(page, 'hint').click();
        await page.locator('.hint-options').waitFor();
      }),
      await shoot(PHONE, duel, toVerdict),
    ]);
    await write(`classroom-${lang}`, 640, [
      await shoot(DESKTOP, duel, toReview),
      await shoot(DESKTOP, { lang, view: 'lab' }, (page) => page.waitForTimeout(3000)),
    ]);
  }
} finally {
  await browser.close();
  await site.close();
}
