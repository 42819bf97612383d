/** Instantiates the module and runs its `main`. wasm-bindgen defines it, ahead of the loader. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The packer defines it, ahead of the service worker. */
declare const BUILD: {
  id: string;
  /** The module's file, and its hash. */
  module: string;
  integrity: string;
  /** Every other file but the page. */
  extras: string[];
};
