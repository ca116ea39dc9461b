// Starts one instance of a wasm module, and notices if it crashes.

/**
 * @param {Build['bindings']} makeBindings
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} crashed
 * @param {object} [imports] What else the wasm may call as `glue`.
 * @returns {Promise<unknown>}
 */
export async function instantiate(makeBindings, module, crashed, imports) {
  const bindings = makeBindings({
    ...imports,
    panicked: crashed,
    async instantiate(module, wasmImports) {
      const { exports } = await WebAssembly.instantiate(module, wasmImports);
      return { module, instance: { exports: guard(exports, crashed) } };
    },
  });
  await bindings.default({ module_or_path: module });
  return bindings;
}

/**
 * A trap, or an exception from the browser, leaves Rust without running its panic hook or its
 * destructors. Errors that Rust returns on purpose are thrown later, by the bindings.
 * @param {WebAssembly.Exports} exports
 * @param {(cause: unknown) => void} crashed
 */
function guard(exports, crashed) {
  const guarded = { ...exports };
  for (const [name, call] of Object.entries(exports)) {
    if (typeof call !== 'function') continue;
    guarded[name] = (/** @type {unknown[]} */ ...values) => {
      try {
        return call(...values);
      } catch (error) {
        crashed(error);
        throw error;
      }
    };
  }
  return guarded;
}
