// All that the user has entered. It is kept in the address, so its shape is checked on the way back.

import * as v from "valibot";
import { type Board, type Clue, isRow, type Row } from "../engine/protocol.ts";

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const places = whole(32);
const seed = whole(2 ** 32 - 1);
const pegs = v.pipe(v.array(v.nullable(v.string())), v.maxLength(32));

const row = v.object({
  guess: v.string(),
  bulls: v.nullable(places),
  cows: v.nullable(places),
  total: v.optional(places),
});
const clue = v.union([
  row,
  v.object({ without: v.array(v.string()) }),
  v.object({ with: v.array(v.string()) }),
  v.object({ pattern: pegs }),
]);

/** A row that is being entered. Without pegs it shows the suggestion; a null number is "not told". */
const draft = v.object({
  pegs: v.optional(pegs),
  bulls: v.nullish(places),
  cows: v.nullish(places),
  total: v.optional(places),
});

export const stateSchema = v.object({
  rules: v.string(),
  solve: v.object({
    clues: v.array(clue),
    draft,
    editing: v.optional(v.object({ index: whole(10_000), draft })),
    strategy: v.string(),
    consistent: v.boolean(),
  }),
  play: v.object({
    /** The engine draws the page's secret from this, so the secret itself is never stored. */
    seed,
    turns: v.array(row),
    pegs,
    hints: whole(1_000_000),
    gaveUp: v.boolean(),
    duel: v.optional(
      v.object({
        strength: v.picklist(["easy", "medium", "strong"]),
        secret: v.optional(v.string()),
        turns: v.array(row),
      }),
    ),
  }),
  monitors: v.object({ example: seed, ownBoard: v.boolean() }),
  compare: v.object({ strategies: v.array(v.string()), distinct: v.boolean() }),
});

export const SCREENS = ["solve", "play", "monitors", "compare"] as const;
export type Screen = (typeof SCREENS)[number];
export type State = v.InferOutput<typeof stateSchema> & { screen: Screen };
export type Draft = v.InferOutput<typeof draft>;
export type Pegs = v.InferOutput<typeof pegs>;

export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

export function newPlay(duel?: State["play"]["duel"]): State["play"] {
  return {
    seed: newSeed(),
    turns: [],
    pegs: [],
    hints: 0,
    gaveUp: false,
    duel: duel && { strength: duel.strength, turns: [] },
  };
}

export function newState(screen: Screen, rules: string): State {
  return {
    screen,
    rules,
    solve: { clues: [], draft: {}, strategy: "best", consistent: false },
    play: newPlay(),
    monitors: { example: 0, ownBoard: false },
    compare: { strategies: ["monitors", "random", "best"], distinct: false },
  };
}

/** The state with another board. A game of Play goes on only if the rules are the same. */
export function withBoard(state: State, { game, clues }: Board): State {
  return {
    ...state,
    rules: game.rules,
    solve: { ...state.solve, clues, draft: {}, editing: undefined },
    play: game.rules === state.rules ? state.play : newPlay(state.play.duel),
  };
}

/** The number that a row has on the board. Facts are not counted. */
export const rowNumber = (clues: Clue[], index: number) => clues.slice(0, index + 1).filter(isRow).length;

export const isWon = (clues: Clue[], length: number) =>
  clues.some((one): one is Row => isRow(one) && one.bulls === length);
