// The wasm of www/play/src/bin/decoder.rs. The site loads this module only when a file is opened.
/*! chardetng, encoding_rs: (c) Mozilla Foundation, MIT licence. Their tables: (c) WHATWG, BSD 3-Clause licence. */

import makeBindings from 'bindings:decoder';
import packed from 'wasm:decoder';
import { instantiate } from './instance.js';
import { unpack } from './unpack.js';

/**
 * @typedef {object} Decoder
 * @property {(bytes: Uint8Array, region: string) => string} decode
  * @property {(bytes: Uint8Array, region: string) => [string, string | null][] | null} unzip
 * @property {(text: string, format: string) => string} readDocument
 */

/** Each lot of files gets a new instance, so that the last one's memory is given back. */
export async function startDecoder() {
  const module = await WebAssembly.compile(await unpack(packed));
  const wasm = await instantiate((glue) => makeBindings({ glue }), module, console.error);
  return /** @type {Decoder} */ (/** @type {unknown} */ (wasm));
}
