// The special imports that xtask/bundler provides.

/** A module's own bundle: one JavaScript expression, whose value is the module's exports. */
declare module 'text:*' {
  const source: string;
  export default source;
}

/** wasm-bindgen's module for a wasm file. Each call runs it afresh, ready for one instance. */
declare module 'bindings:*' {
  /** The keys of `imports` are the names that the Rust code imports. */
  export default function (imports: { glue: Glue; course?: object; runUntrusted?: Function }): Bindings;
}

/** A packed wasm file in base64, for unpack.js. */
declare module 'wasm:*' {
  const packed: string;
  export default packed;
}
