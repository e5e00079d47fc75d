// Where the tests and the tools find the page, the browser and the native program.

import { execSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const pageAddress = new URL("../../../build/web/index.html", import.meta.url).href;

export const launchOptions = {
  executablePath: process.env.CHROMIUM || execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};

const program = process.env.BULLCOW || fileURLToPath(new URL("../../../build/bullcow", import.meta.url));

/**
 * Runs the native program on one thread, and gives its first line of JSON.
 * @param {string[]} words
 * @param {string} [input]
 */
export function native(words, input) {
  const run = spawnSync(program, [...words, "--format", "json", "--threads", "1"], {
    input,
    encoding: "utf8",
  });
  if (!run.stdout) throw new Error(`${program} ${words.join(" ")}: ${run.error ?? run.stderr}`);
  return JSON.parse(run.stdout.split("\n")[0] ?? "");
}
