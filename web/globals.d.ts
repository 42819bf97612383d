/** Instantiates the module and runs its `main`. wasm-bindgen defines it, ahead of the loader. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The build's id, and the hash of each file but the page. The packer defines it, ahead of the service worker. */
declare const BUILD: { id: string; files: Record<string, string> };
