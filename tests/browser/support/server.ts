// The static host from which the tests and benchmarks load the site.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

export const repository = path.resolve(__dirname, "../../..");
export const dist = path.join(repository, "dist");

const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  /** This address of the served folder ends in a slash. */
  url: string;
  /** This lists the path of every request so far. */
  requests: string[];
  close(): Promise<void>;
}

export interface Hosting {
  /** The folder appears at this path on the host. */
  base?: string;
  /** These headers are added, or override the host's own. */
  headers?: Record<string, string>;
  /** This is applied to each file before it is sent. */
  encode?: (contents: Buffer) => Buffer;
  /** This sends a file's body in place of the host, which would send it all at once. */
  send?: (name: string, contents: Buffer, response: ServerResponse) => void;
}

/** Starts a plain static host of HTTP/1.1 on a free port: no rewrite rules, and no header but the media type. */
export async function serve(folder: string, { base = "/a/b/", headers, encode, send }: Hosting = {}): Promise<Site> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    requests.push(pathname);
    const file = path.join(folder, pathname.slice(base.length), pathname.endsWith("/") ? "index.html" : "");
    const contents = pathname.startsWith(base) && (await readFile(file).catch(() => undefined));
    if (!contents) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": mediaTypes[path.extname(file)] ?? "text/plain", ...headers });
    const body = encode?.(contents) ?? contents;
    return send ? send(path.basename(file), body, response) : response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
