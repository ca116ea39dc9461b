// A student's assignment, and a learning platform to do it on.

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { control, move } from './play.js';

const RUNTIME = createRequire(import.meta.url).resolve('scorm-again/scorm12');

/** Makes one press, which at the end of a game starts the next. */
export async function step(table) {
  if (!(await move(table))) await control(table, 'again').click();
}

/** Plays until the score is shown, and gives it. */
export async function finishAssignment(table) {
  while (!(await table.locator('.assignment').count())) {
    await ((await control(table, 'score').count()) ? control(table, 'score').click() : step(table));
  }
  return table.locator('.assignment-score b:visible').textContent({ timeout: 60_000 });
}

export async function copyHandIn(table, name) {
  await control(table, 'name').fill(name);
  await control(table, 'copy-hand-in').click();
  return table.locator('.offer textarea').inputValue();
}

/** Ends on the teacher's table, with a flagged row and a refusal. */
export async function markOwnHandIn(page) {
  await finishAssignment(page);
  const link = await copyHandIn(page, `<b>${'x'.repeat(60)}`);
  await page.goto(link);
  await control(page, 'paste').fill(`${link}\n张三 ${link.slice(0, -20)}`);
  await control(page, 'add').click();
  await expect(page.locator('.gradebook-refusals')).toBeVisible();
  // The link was opened and then pasted, and counts once.
  await expect(page.locator('.gradebook-accuracy')).toHaveText([/\d/]);
}

export async function download(page, action, path) {
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, action).click()]);
  await file.saveAs(path);
  return path;
}

/**
 * Imports a package as a platform does. `saved` is its database: only commits reach it, and each
 * launch starts from it.
 */
export async function platform(page, site, zipPath, core = {}) {
  const files = unzipSync(await readFile(zipPath));
  const launchFile = await page.evaluate((manifest) => {
    const xml = new DOMParser().parseFromString(manifest, 'application/xml');
    const sco = xml.querySelector(`resource[identifier="${xml.querySelector('item').getAttribute('identifierref')}"]`);
    return sco.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype') === 'sco' && sco.getAttribute('href');
  }, strFromU8(files['imsmanifest.xml']));
  const source = site.add(`package/${launchFile}`, Buffer.from(files[launchFile]));
  site.add('runtime.js', await readFile(RUNTIME));
  const url = site.add('platform.html', '<!doctype html><script src="runtime.js"></script><body>');

  const lms = { files, saved: { core: { student_id: '7', student_name: '张, 三', credit: 'credit', ...core } } };
  /** What the server has now, and every call that the runtime refused. */
  lms.sync = async () => {
    const { committed, refused } = await page.evaluate(() => ({ committed: window.committed, refused: window.refused ?? [] }));
    expect(refused).toEqual([]);
    return (lms.saved = committed ?? lms.saved);
  };
  lms.launch = async () => {
    await lms.sync();
    await page.goto(url);
    await page.evaluate(startRuntime, [lms.saved, `${source}?pace=instant`]);
    const table = page.frameLocator('iframe');
    await expect(table.locator('.app')).toBeVisible();
    return table;
  };
  return lms;
}

function startRuntime([saved, source]) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
  api.loadFromJSON(saved, 'cmi');
  window.refused = [];
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    const call = api[name].bind(api);
    api[name] = (...values) => {
      const answer = call(...values);
      if (api.LMSGetLastError() !== '0') window.refused.push(`${name}(${values})`);
      if (name === 'LMSCommit' || name === 'LMSFinish') window.committed = JSON.parse(api.renderCMIToJSONString()).cmi;
      return answer;
    };
  }
  document.body.append(Object.assign(document.createElement('iframe'), { src: source, width: 700, height: 650 }));
}
