// Checks that run inside the page. Each lists what it finds wrong, so none is an empty list.

import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ path: AXE });
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}

/** Small targets, text that spills, and anything past the window's sides or, if it must all fit, its foot. */
export const layoutFaults = (page, { mustFit }) =>
  page.locator('.app').first().evaluate((app, mustFit) => {
    scrollTo(0, 0);
    const faults = [];
    const visit = (element) => {
      const style = getComputedStyle(element);
      if (style.display === 'none' || element.matches('.spoken')) return;
      const { left, right, bottom } = element.getBoundingClientRect();
      const name = `${element.localName}.${element.getAttribute('class')} “${element.textContent.trim().slice(0, 30)}”`;
      if (left < -1 || right > innerWidth + 1) return faults.push(`off the side: ${name}`);
      if (mustFit && bottom > innerHeight + 1) return faults.push(`${Math.round(bottom - innerHeight)} px too low: ${name}`);
      // The points of picked dice hang beside the turn points on purpose.
      const holdsText = element.matches('button:not([data-action=keep]), h1, h2, p:not(.turn-points)') && style.display !== 'inline';
      const spills = element.scrollWidth > element.clientWidth + 1 || (element.matches('button') && element.scrollHeight > element.clientHeight + 2);
      if (holdsText && spills && style.textOverflow !== 'ellipsis') faults.push(`text spills: ${name}`);
      // What scrolls or clips on purpose may hold more than it shows.
      const showsAll = style.overflowY === 'visible' || element.matches('.table');
      if (showsAll && element.localName !== 'svg') [...element.children].forEach(visit);
    };
    visit(app);
    for (const control of app.querySelectorAll('button, input, select, textarea, a, summary')) {
      const target = (control.matches('[type=checkbox], [type=radio], [type=file]') && control.closest('label')) || control;
      const { width, height } = target.getBoundingClientRect();
      if (width > 0 && Math.min(width, height) < 43.5) faults.push(`${width} by ${height} px: ${control.outerHTML}`);
    }
    return faults;
  }, mustFit);
