import { expect, test } from './support/fixtures.js';
import { CARDS, editor, goTo, openEditor, settle, write } from './support/lab.js';
import { control } from './support/play.js';

const expectCode = (page, code) => expect(control(page, 'code')).toHaveJSProperty('value', code);

test('on a phone, code is typed, indented and undone by keyboard, and Tab leaves it', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(CARDS);
  await openEditor(page);
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('function play() {\nreturn total < 6;\n}');
  const code = 'function play() {\n  return total < 6;\n}';
  await expectCode(page, code);
  await settle(page);
  await expect(page.locator('.lab-headline')).toContainText('−0.0688');
  await expect(page.locator('.cm-lineNumbers .cm-gutterElement:visible')).toHaveText(['1', '2', '3']);

  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('(');
  await expect(editor(page)).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.press('ControlOrMeta+z');
  await expectCode(page, code);
  await page.keyboard.press('Tab');
  await expect(control(page, 'player-name')).toBeFocused();
});

test('an example replaces the code on show, and is not taken for typing', async ({ page, open }) => {
  await open(CARDS);
  await openEditor(page);
  await write(page, 'total < 7.5');
  await page.getByRole('button', { name: 'Go for five cards' }).click();
  await expect(editor(page)).toContainText('a fifth card wins');
  await page.getByRole('button', { name: 'My code' }).click();
  await goTo(page, 'odds');
  await goTo(page, 'build');
  await expect(page.getByRole('textbox', { name: /true/ })).toHaveText('total < 7.5');
});
