// Caches may hold any mixture of deployments, so every file is checked against VERSION before use.

const RENEWED = 'push-your-luck-renewed';

/**
 * Reloads the page, whose game is saved, to get one deployment whole. It does so once for each
 * version, since a host may go on serving a mixture.
 * @param {string} url The file that does not belong.
 * @returns {Promise<never>}
 */
export async function renew(url) {
  if (isFirstRenewal()) {
    // A reload alone would take this file from the cache again.
    await fetch(url, { cache: 'reload', mode: 'no-cors' })
      .then((response) => response.blob())
      .catch(() => {});
    location.reload();
    // No failure is shown while the page is on its way.
    await new Promise(() => {});
  }
  throw new Error(`${url} is from another deployment`);
}

function isFirstRenewal() {
  try {
    const isFirst = sessionStorage.getItem(RENEWED) !== VERSION;
    sessionStorage.setItem(RENEWED, VERSION);
    return isFirst;
  } catch {
    // Where storage is denied, any reload counts as ours.
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    return navigation?.type === 'navigate';
  }
}
