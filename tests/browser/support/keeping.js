// The pinned samples of tests/fixtures, as files to choose and as a browser's storage.

import { readFileSync } from 'node:fs';

export const fixture = (name, version = 'v1') =>
  readFileSync(new URL(`../../fixtures/${version}/${name}`, import.meta.url), 'utf8');

/** `files` gives each name its content. */
export const choose = (page, files) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })),
  );

export const fillStorage = (page, name) =>
  page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, JSON.parse(fixture(name)));
