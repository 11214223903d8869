// A static file server on loopback, for the site, the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".sgf": "application/x-go-sgf",
};

/** @typedef {{ body: string | Uint8Array, headers?: Record<string, string> }} Reply */
/** @typedef {(path: string) => Reply | undefined | Promise<Reply | undefined>} Intercept */

/**
 * @param {Record<string, string>} folders The folder for each URL prefix; the first that matches serves.
 * @param {{ port?: number, intercept?: Intercept }} [options]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(folders, { port = 0, intercept } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname)).replace(
        /\/$/,
        "/index.html",
      );
      const [prefix = "", folder] = Object.entries(folders).find(([prefix]) => path.startsWith(prefix)) ?? [];
      /** @type {Reply | undefined} */
      const reply =
        (await intercept?.(path)) ??
        (folder ? { body: await readFile(join(folder, path.slice(prefix.length))) } : undefined);
      if (!reply) throw new Error("not found");
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream", ...reply.headers })
        .end(reply.body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() });
    });
  });
}

/** @param {string} name @param {Record<string, string>} folders @param {Intercept} [intercept] */
export async function serveAndSay(name, folders, intercept) {
  const port = Number(process.env.PORT ?? 8080);
  // If the usual port is taken, any free one will do.
  const { url } = await serve(folders, { port, intercept }).catch(() => serve(folders, { intercept }));
  console.log(`\n${name} is at ${url}${Object.keys(folders).at(-1)}  (Ctrl+C stops it)`);
}
