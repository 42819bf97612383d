/** Instantiates the module and runs its `main`. wasm-bindgen defines it, ahead of the loader. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The packer defines it, ahead of the service worker. */
declare const BUILD: {
  id: string;
  /** This is the name of the module's file. */
  module: string;
  /** This is the module's hash. */
  integrity: string;
  /** These are all the other files but the page. */
  extras: string[];
};
