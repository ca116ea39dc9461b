// The engines of this page. The way in, script.js or site.js, fills them in.

export const engines = /** @type {Record<'light' | 'full', import('./engine.js').Engine>} */ ({});
