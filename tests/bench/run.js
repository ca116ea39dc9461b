// Runs each *.bench.js here, or those named on the command line, and prints one table.
// A module's default export takes { browser, site } and yields rows of [work, measured].

import { readdir } from 'node:fs/promises';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { serve } from '../browser/support/server.js';

const wanted = process.argv.slice(2);
const all = (await readdir(new URL('.', import.meta.url))).flatMap((file) => file.match(/^(.+)\.bench\.js$/)?.[1] ?? []);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) throw new Error(`there is no benchmark "${unknown}"; there are: ${all.join(', ')}`);

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}\n`);
  console.log('| Work | Measured |\n| --- | --- |');
  for (const name of wanted.length > 0 ? wanted : all) {
    const { default: measure } = await import(`./${name}.bench.js`);
    for await (const [work, measured] of measure({ browser, site })) {
      console.log(`| ${work} | ${measured}  |`);
    }
  }
} finally {
  await browser.close();
  await site.close();
}
