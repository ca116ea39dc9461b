// A stand-in for Moodle's SCORM 1.2 player. It counts a value as sent before the request goes,
// sends only what has changed, answers from its own copy, and says "true" when offline. It opens
// a finished attempt for review, and stores what is written even then.

import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';

const STATUS = 'cmi.core.lesson_status';

/** `stored` is the server's data. `network` is 'up', 'busy' (503) or 'offline'. */
export async function moodle(page, site, zipPath) {
  const files = unzipSync(await readFile(zipPath));
  const source = site.add('package/index.html', Buffer.from(files['index.html']));
  const player = site.add('player.html', '<!doctype html><body style="margin: 0">');
  let network = 'up';
  const lms = {
    files,
    stored: {},
    async setNetwork(state) {
      network = state;
      await page.context().setOffline(state === 'offline');
    },
    /** Leaves the activity if it is open, and enters it. Moodle's frame is at least 680 px high. */
    async enter({ width = 700, height = 680, top = 0, mode } = {}) {
      await page.evaluate(() => document.querySelector('iframe')?.remove());
      await page.goto(player);
      mode ??= ['completed', 'passed', 'failed'].includes(lms.stored[STATUS]) ? 'review' : 'normal';
      const values = {
        [STATUS]: 'not attempted',
        ...lms.stored,
        'cmi.core.student_name': 'Lee, Ann',
        'cmi.core.lesson_mode': mode,
        'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      };
      await page.evaluate(startPlayer, { values, top, frame: { src: `${source}?pace=instant`, width, height } });
      const table = page.frameLocator('iframe');
      await expect(table.locator('.app')).toBeVisible();
      return table;
    },
  };
  await page.route(`${site.url}datamodel`, (route) => {
    if (network === 'offline') return route.abort('internetdisconnected');
    if (network === 'busy') return route.fulfill({ status: 503 });
    Object.assign(lms.stored, route.request().postDataJSON());
    return route.fulfill({ body: 'true' });
  });
  return lms;
}

function startPlayer({ values, top, frame }) {
  let sent = { ...values };
  const store = () => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value && name !== 'cmi.core.session_time');
    sent = { ...values };
    const request = new XMLHttpRequest();
    request.open('POST', 'datamodel', false);
    try {
      request.send(JSON.stringify(Object.fromEntries(changed)));
    } catch {
      return 'true';
    }
    return String(request.status === 200);
  };
  const rowCount = () => Object.keys(values).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;
  window.API = {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => (name === 'cmi.interactions._count' ? rowCount() : (values[name] ?? '')),
    LMSSetValue(name, value) {
      values[name] = name.startsWith('cmi.core.score.') ? Number(value) : value;
      return 'true';
    },
    LMSCommit: store,
    LMSFinish() {
      if (values['cmi.core.lesson_status'] === 'not attempted') values['cmi.core.lesson_status'] = 'completed';
      return store();
    },
  };
  const element = Object.assign(document.createElement('iframe'), frame);
  element.style.cssText = `display: block; border: 0; margin-top: ${top}px`;
  document.body.append(element);
}
