/** Instantiates the module and runs its `main`. wasm-bindgen defines it, ahead of the loader. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The packer defines it, ahead of the service worker. */
declare const BUILD: {
  id: string;
  /** These are all the files but the page, each with the hash that it must have. An icon may have any. */
  files: Record<string, string>;
};
