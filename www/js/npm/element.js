// The npm package's second entry, which defines the tag. Each wasm is loaded when a screen needs it.

import './index.js';

// A server that renders the page imports this too.
if (typeof customElements === 'object' && !customElements.get('push-your-luck')) {
  import('../publish.js').then(({ publishElement }) =>
    publishElement({
      play: async () => (await import('./play-wasm.js')).load(),
      classroom: async () => (await import('./classroom-wasm.js')).load(),
    }),
  );
}
