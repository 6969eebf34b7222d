// A plain static host for the built site.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
/** `$SITE` names another build, such as an earlier one to measure beside this. */
export const SITE = process.env.SITE ?? join(PROJECT, "target/web");

/** The site must work from any folder, so it is never served from the root. */
const FOLDER = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Host {
  /** The files that have been fetched, by their paths in the site. @type {string[]} */
  served = [];
  /** Changes a file on its way out. Undefined is "not found". @type {(file: string, bytes: Buffer) => Buffer | string | undefined} */
  alter = (_file, bytes) => bytes;
  types = TYPES;
  address = "";

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    const file = pathname.startsWith(FOLDER)
      ? pathname.slice(FOLDER.length) || "index.html"
      : "outside the site";
    const body = await readFile(join(SITE, file)).then(
      (bytes) => this.alter(file, bytes),
      () => undefined,
    );
    if (body === undefined) return void response.writeHead(404).end();
    this.served.push(file);
    response
      .writeHead(200, { "content-type": this.types[extname(file)] ?? "application/octet-stream" })
      .end(body);
  });

  /** @returns {Promise<Host>} */
  static async start() {
    const host = new Host();
    await new Promise((resolve) => host.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.address = `http://127.0.0.1:${port}${FOLDER}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
