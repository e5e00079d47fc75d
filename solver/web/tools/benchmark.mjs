// Measures the built page against its targets: node tools/benchmark.mjs
// It needs a release build of the native program, as build/bullcow or in BULLCOW.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, native, pageAddress } from "./programs.mjs";

const RUNS = 5;

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @type {(what: string, value: number, unit: string, target?: number) => void} */
function report(what, value, unit, target) {
  const isMissed = target !== undefined && !(value <= target);
  const verdict = target === undefined ? "" : `target ${target}${isMissed ? "  MISSED" : ""}`;
  console.log(`${what.padEnd(60)}${value.toFixed(1).padStart(8)} ${unit.padEnd(6)}${verdict}`);
  if (isMissed) process.exitCode = 1;
}

/** Each start is in a new browser, and ends when the first suggestion is on the board. */
async function timeStart() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(pageAddress, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector(".editor .badge") && performance.now(),
  );
  const time = Number(await shown.jsonValue());
  await browser.close();
  return time;
}

/**
 * Runs in the page. Plays whole games by the suggestions, and gives the time of each suggestion.
 * @param {{length: number, symbols: string, distinct: boolean, games: number}} setting
 */
async function timeSuggestions({ length, symbols, distinct, games }) {
  const variant = { distinct, no_leading_zero: false, free_guesses: false, bulls_only: false };
  const { game } = await bullcow.ask("changeRules", "", { length, symbols, variant, clues: [] });
  const times = [];
  for (let seed = 0; seed < games; seed++) {
    /** @type {import("../src/engine/protocol.ts").Row[]} */
    const clues = [];
    while (clues.at(-1)?.bulls !== length) {
      const start = performance.now();
      const next = await bullcow.ask("next", game.rules, {
        clues,
        strategy: "best",
        consistent: false,
        seed: 0,
      });
      times.push(performance.now() - start);
      clues.push(await bullcow.ask("playTurn", game.rules, { seed, guess: next?.guess ?? "" }));
    }
  }
  return times;
}

/** @param {import("../src/engine/protocol.ts").Question<"average">} question */
async function timeAverage(question) {
  const start = performance.now();
  const answer = await bullcow.ask("average", "", question);
  return { time: performance.now() - start, games: answer?.games, exact: answer?.exact };
}

report("Size, gzipped", gzipSync(readFileSync(new URL(pageAddress))).length / 1000, "KB", 800);

const starts = [];
for (let run = 0; run < RUNS; run++) starts.push(await timeStart());
report(`Start to the first suggestion, median of ${RUNS}`, median(starts), "ms", 1000);

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(pageAddress);
await page.waitForSelector(".editor .badge");

for (const setting of [
  { name: "Mastermind", length: 4, symbols: "6", distinct: false, games: 30, target: 100 },
  { name: "Bulls and Cows", length: 4, symbols: "10", distinct: true, games: 30, target: 100 },
  { name: "Three-digit lock", length: 3, symbols: "10", distinct: false, games: 30, target: 100 },
  { name: "Number baseball", length: 3, symbols: "1-9", distinct: true, games: 30, target: 100 },
  { name: "Super Mastermind", length: 5, symbols: "8", distinct: false, games: 10 },
  { name: "8 x 12", length: 8, symbols: "12", distinct: false, games: 5, target: 500 },
]) {
  const times = await page.evaluate(timeSuggestions, setting);
  const what = `${setting.name}: slowest of ${times.length} suggestions (median ${median(times).toFixed(0)})`;
  report(what, Math.max(...times), "ms", setting.target);
}

for (const question of [
  { strategy: "monitors", length: 5, distinct: false },
  { strategy: "random", length: 8, distinct: false },
  { strategy: "knuth", length: 4, distinct: false },
  { strategy: "entropy", length: 5, distinct: true },
  { strategy: "best", length: 6, distinct: false },
]) {
  const ratios = [];
  for (let run = 0; run < 3; run++) {
    const { time, games, exact } = await page.evaluate(timeAverage, question);
    const words = [
      "bench",
      "-s",
      question.strategy,
      "-n",
      `${question.length}`,
      exact ? "--all" : `--games=${games}`,
    ];
    ratios.push(time / 1000 / native(question.distinct ? [...words, "--distinct"] : words).seconds);
  }
  report(`Against native: ${question.strategy}, ${question.length} digits`, median(ratios), "times", 5);
}
await browser.close();
