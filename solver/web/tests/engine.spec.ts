// The module in the page and the native program give the same answers, in seeded random games.

import type { Page } from "@playwright/test";
import { type Answer, type Clue, isRow, type Question, type Topic } from "../src/engine/protocol.ts";
import { native } from "../tools/programs.mjs";
import { expect, RIDDLE, test } from "./player.ts";

function ask<T extends Topic>(
  page: Page,
  topic: T,
  rules: string,
  question: Question<T>,
): Promise<Answer<T>> {
  const text = JSON.stringify([topic, rules, question]);
  return page.evaluate((all) => bullcow.ask(...(JSON.parse(all) as [Topic, string, never])), text) as Promise<
    Answer<T>
  >;
}

/** Gives whole numbers below a limit (Park and Miller's generator). */
function seeded(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function written(clue: Clue, bullsOnly: boolean): string {
  if (isRow(clue)) {
    const score =
      clue.total === undefined ? `${clue.bulls ?? "?"},${clue.cows ?? "?"}` : `total=${clue.total}`;
    return `${clue.guess}:${bullsOnly ? clue.bulls : score}`;
  }
  if ("pattern" in clue) return `pattern ${clue.pattern.map((symbol) => symbol ?? "?").join("")}`;
  return "with" in clue ? `with ${clue.with.join("")}` : `without ${clue.without.join(",")}`;
}

/** Clues of every kind. One in twelve has a wrong score, and facts need not be true. */
async function randomClues(page: Page, rules: string, bullsOnly: boolean, below: (limit: number) => number) {
  const seed = below(1e6);
  const clues: Clue[] = [];
  for (let count = 1 + below(5); count > 0; count--) {
    const guess = await ask(page, "drawSecret", rules, { seed: below(1e6) });
    const row = await ask(page, "playTurn", rules, { seed, guess });
    const [first = ""] = guess;
    const others: Clue[] = [
      { without: [first] },
      { with: [first] },
      { pattern: [...guess].map((symbol, place) => (place === 1 ? symbol : null)) },
      { guess, bulls: 0, cows: 0 },
      bullsOnly ? row : { ...row, cows: null },
      bullsOnly ? row : { ...row, bulls: null },
      bullsOnly ? row : { guess, bulls: null, cows: null, total: (row.bulls ?? 0) + (row.cows ?? 0) },
    ];
    clues.push(others[below(14)] ?? row);
  }
  return clues;
}

/** Figures with a fraction may differ in their last digits, as each side has its own log and exp. */
const rounded = (answer: unknown) =>
  JSON.parse(JSON.stringify(answer), (_, value) =>
    typeof value === "number" ? Number(value.toFixed(9)) : value,
  );

async function compare(
  page: Page,
  rules: string,
  clues: Clue[],
  strategy: string,
  words: string[],
  input?: string,
) {
  const command = ["analyze", ...words, "--brief", "--list", "30", "--seed", "7", "-s", strategy];
  const { next, ...expected } = native(command, input);
  const position = await ask(page, "position", rules, { clues, listed: 30 });
  expect(rounded(position), command.join(" ")).toEqual({
    ...rounded(expected),
    next: null,
    summary: expect.any(String),
  });
  if (next) {
    const suggestion = await ask(page, "next", rules, { clues, strategy, consistent: false, seed: 7 });
    expect(suggestion, command.join(" ")).toMatchObject(next);
  }
  return position;
}

test("positions under random rules", async ({ player: { page } }) => {
  const below = seeded(2027);
  const { strategies } = await ask(page, "catalogue", "", {});
  const outcomes = new Set<number>();
  for (let round = 0; round < 70; round++) {
    const isLarge = round % 14 === 13;
    const length = isLarge ? 7 + below(2) : 2 + below(3);
    const symbols = `${isLarge ? 12 : 5 + below(5)}`;
    const variant = {
      distinct: below(2) === 0,
      no_leading_zero: below(4) === 0,
      free_guesses: below(4) === 0,
      bulls_only: below(6) === 0,
    };
    const options = Object.entries(variant).flatMap(([rule, isOn]) =>
      isOn ? `--${rule.replaceAll("_", "-")}` : [],
    );
    const { game } = await ask(page, "changeRules", "", { length, symbols, variant, clues: [] });
    const clues = await randomClues(page, game.rules, variant.bulls_only, below);
    const strategy = isLarge ? "best" : (strategies[below(strategies.length)]?.name ?? "");
    const words = [
      "-n",
      `${length}`,
      "--symbols",
      symbols,
      ...options,
      ...clues.map((clue) => written(clue, variant.bulls_only)),
    ];
    outcomes.add(Math.min(2, (await compare(page, game.rules, clues, strategy, words)).count));
  }
  expect([...outcomes].sort()).toEqual([0, 1, 2]);
});

test("a riddle, and a list of words beyond ASCII", async ({ player: { page } }) => {
  const riddle = await ask(page, "paste", "", { text: RIDDLE, kind: null, length: null });
  await compare(page, riddle.game.rules, riddle.clues, "best", ["--file", "-"], RIDDLE);

  const text = "Grün grau blau BLAU süss früh kühl Bär Öfen";
  const { game } = await ask(page, "paste", "", { text, kind: null, length: null });
  const clues = [{ guess: "grün", bulls: 2, cows: 0 }];
  const position = await compare(
    page,
    game.rules,
    clues,
    "entropy",
    ["--words", "-", "-n", "4", "grün:2,0"],
    text,
  );
  expect(position.codes).toEqual(["früh", "grau"]);
});

test("averages over all secrets", async ({ player: { page } }) => {
  for (const strategy of ["monitors", "knuth", "entropy", "best"]) {
    const { total, histogram } = native(["bench", "-n", "3", "--all", "-s", strategy]);
    expect(await ask(page, "average", "", { length: 3, distinct: false, strategy })).toMatchObject({
      total,
      histogram,
    });
  }
});
