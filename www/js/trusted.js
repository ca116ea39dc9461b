// Trusted Types, for pages whose security policy asks for them.

/** @type {Policy | undefined} */
let policy;

/** Vouches for our own templates and scripts, never a user's text, where a page has Trusted Types. */
export function trusted() {
  /** @type {Policy} */
  const unchanged = { createHTML: (html) => html, createScriptURL: (url) => url };
  try {
    return (policy ??= window.trustedTypes?.createPolicy('push-your-luck', unchanged) ?? unchanged);
  } catch {
    // The page allows only its own policies; plain text may still do.
    return (policy = unchanged);
  }
}

/** @param {string} html */
export function parseTemplates(html) {
  const holder = document.createElement('template');
  holder.innerHTML = trusted().createHTML(html);
  return holder.content;
}
