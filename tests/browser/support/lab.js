// Works the lab as a student or a teacher would.

import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { control } from './play.js';

export const SMALL = { view: 'lab', game: 'greed', rules: '{"target":1000}' };
export const CARDS = { view: 'lab', game: 'ten-and-a-half' };

const SECTIONS = ['odds', 'best', 'build', 'simulation', 'tournament'];

/** Waits until the lab has all that it asked for. */
export const settle = (lab) => expect(lab.locator('.lab-section')).toHaveAttribute('data-working', 'false', { timeout: 100_000 });

export async function goTo(lab, section) {
  await lab.locator('.tabs button').nth(SECTIONS.indexOf(section)).click();
  await settle(lab);
}

export async function openEditor(lab) {
  await goTo(lab, 'build');
  await lab.getByRole('button', { name: 'JavaScript' }).click();
}

export const editor = (lab) => control(lab, 'code').locator('.cm-content');

export async function write(lab, code) {
  // Emptied first, since on getting the focus the editor may undo the selection that `fill` makes.
  await editor(lab).press('ControlOrMeta+a');
  await editor(lab).press('Delete');
  await editor(lab).fill(code);
  await expect(control(lab, 'code')).toHaveJSProperty('value', code);
  await settle(lab);
}

/** `files` are pairs of a name and its text or bytes. */
export async function enter(lab, files) {
  const file = ([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await lab.locator('input[type=file]').setInputFiles(files.map(file));
  await expect(lab.locator('.lab-entry').first()).toBeVisible();
  await settle(lab);
}

export async function download(button) {
  const [saved] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  await control(button.page(), 'close-offer').click();
  return { name: saved.suggestedFilename(), text: await readFile(await saved.path(), 'utf8') };
}

/** The rows of a figure's table, by their headings. */
export async function figures(lab, id) {
  const figure = lab.locator(`[data-figure="${id}"]`);
  if ((await figure.locator('table').count()) === 0) await control(figure, 'table').click();
  const rows = await figure.locator('tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return Object.fromEntries(rows.slice(1).map(([heading, ...cells]) => [heading, cells]));
}

/** The reason for each broken entry, by its name. */
export async function reasons(lab) {
  const read = (all) => all.map((entry) => [entry.querySelector('b').textContent, entry.querySelector('p').textContent]);
  return Object.fromEntries(await lab.locator('.lab-broken .lab-entry').evaluateAll(read));
}

const at = (section) => (page) => goTo(page, section);
const CLASS = [
  ['Ann.js', 'turnPoints < 350'],
  ['王小明.js', 'turnPoints < 350'],
  [`${'long'.repeat(20)}.js`, 'false'],
  ['cards.js', 'total < 6'],
  ['unfinished.js', '('],
];

/** The lab's part of `screens.js`. */
export const LAB_SCREENS = {
  "the lab's odds": [SMALL, at('odds'), (page) => page.locator('.lab-fold').dispatchEvent('click')],
  "the lab's odds at cards": [{ ...CARDS, preset: 'folk' }, at('odds')],
  "the lab's best play": [SMALL, at('best'), 'table'],
  "the lab's best play at cards": [CARDS, at('best')],
  "the lab's player": [SMALL, at('build')],
  "the lab's player at cards, with no name": [CARDS, at('build'), 'download'],
  "the lab's code with an error": [SMALL, openEditor, (page) => write(page, '// Mine\nturnpoints < 300')],
  "the lab's simulation": [{ ...SMALL, seed: 'a' }, at('simulation'), 'simulate', settle],
  "the lab's tournament": [SMALL, at('tournament'), 'add-examples', (page) => enter(page, CLASS)],
};
