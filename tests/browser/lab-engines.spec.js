// The sandbox leans on what differs most between browsers: policies, Blob workers and error lines.

import { createServer } from 'node:http';
import { firefox, webkit } from './support/engines.js';
import { expect, test } from './support/fixtures.js';

/** Runs in the page, where every driver behaves alike: what the lab says of each piece of code. */
async function tryEach(codes) {
  const find = (selector) => document.querySelector('push-your-luck').shadowRoot?.querySelectorAll(selector) ?? [];
  const until = async (selector) => {
    while (find(selector).length === 0) await new Promise((resolve) => setTimeout(resolve, 20));
    return find(selector);
  };
  (await until('.tabs button'))[2].click();
  [...find('.chip')].find((chip) => chip.textContent === 'JavaScript').click();
  const [editor] = await until('[data-action="code"]');
  const said = [];
  for (const code of codes) {
    editor.value = code;
    editor.dispatchEvent(new Event('input', { bubbles: true }));
    await until('[data-working="false"]');
    said.push(find('.lab-fault:not([hidden]), .lab-headline:not([hidden])')[0].textContent);
  }
  return said;
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} runs code in the sandbox, finds its lines and keeps it off the network`, async ({ site }) => {
    test.skip(!process.env.ALL_BROWSERS, 'runs under cargo xtask test --all-browsers');
    const heard = [];
    const server = createServer(({ url }, response) => heard.push(url) && response.end());
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const request = `const r = new XMLHttpRequest(); r.open('GET', 'http://127.0.0.1:${server.address().port}', false); r.send();`;
    const cases = [
      ['turnPoints < 350', /^Beats Master in \d/],
      ['// one\nif (dice > 2 return true;\nreturn false;', /^Line 2: There is a syntax error/],
      ['// one\n\nmissing < 3', /^Line 3: “missing” is not defined/],
      ['function play(s) {\n  return s.dice > 2;', /^Line 2: .*ends too soon/],
      ['function play(s) { return !play(s); }', /calling itself/],
      ['(s) => s.points < 3', /has no “points”/],
      [`${request}\nreturn true;`, /stopped with an error/],
      ['for (;;);\nreturn true;', /stopped after/],
    ];
    const other = await launch();
    try {
      await other.goto(`${site.url}?view=lab&lang=en&game=greed&rules={"target":500}`);
      const said = await other.evaluate(tryEach, cases.map(([code]) => code));
      expect(said).toEqual(cases.map(([, message]) => expect.stringMatching(message)));
      expect(heard).toEqual([]);
    } finally {
      await other.close();
      server.close();
    }
  });
}
