// Caches may hold any mixture of deployments, so every file is checked against VERSION before use.

/**
 * Reloads the page, whose game is saved, to get one deployment whole. It does so once for each
 * version, since a host may go on serving a mixture.
 * @param {string} url The file that does not belong.
 * @returns {Promise<never>}
 */
export async function renew(url) {
  if (history.state !== VERSION) {
    history.replaceState(VERSION, '');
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
