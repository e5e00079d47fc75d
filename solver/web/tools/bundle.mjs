// node bundle.mjs FOLDER: puts the page and the engine in FOLDER/engine into FOLDER/index.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [, , folder = "."] = process.argv;
const source = fileURLToPath(new URL("../src", import.meta.url));

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => string} */
function bundle(entry, options) {
  const { outputFiles = [] } = buildSync({
    entryPoints: [join(source, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome110", "firefox115", "safari16.4"],
    ...options,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const worker = bundle("engine/worker.ts", {
  alias: { "built:glue": join(folder, "engine/engine.mjs") },
  define: { "import.meta.url": "self.location.href" },
});
const script = bundle("main.tsx", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const style = bundle("styles/page.css");

// Base64 of plain bytes compresses badly, so the module is compressed first.
const engine = gzipSync(readFileSync(join(folder, "engine/engine.wasm")), { level: 9 }).toString("base64");

// The browser then runs no other script, and lets the page reach no network.
const policy = `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; worker-src blob:; style-src ${hashOf(style)}; img-src data:`;

const page = readFileSync(join(source, "index.html"), "utf8")
  .replace("@policy@", () => policy)
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace(
    "<!-- scripts -->",
    () => `<script id="engine" type="text/plain">${engine}</script><script>${script}</script>`,
  );
writeFileSync(join(folder, "index.html"), page);
