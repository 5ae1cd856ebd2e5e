import { readFile } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.ADJUTANT_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Not the root, as on GitHub Pages. */
const SUB_PATH = "/club/adjutant/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A static host on loopback. Set `folder` to deploy another build. */
export class Site {
  folder = DIST;
  url = "";
  #server = http.createServer((request, response) => this.#respond(request, response));

  static async start() {
    const site = new Site();
    await new Promise((resolve) => site.#server.listen(0, "127.0.0.1", resolve));
    site.url = `http://127.0.0.1:${site.#server.address().port}${SUB_PATH}`;
    return site;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #respond(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(path.join(this.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    // Nothing is left in the HTTP cache, so only the service worker can make the page work offline.
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "text/plain", "cache-control": "no-store" });
    response.end(body);
  }
}
