// What the page may ask the engine, and what it gets back. engine/bridge.cpp answers.

/** A code as the library spells it: with spaces between symbols, if any name is long. */
export type Code = string;

/** A number that was not told is null. */
export interface Row {
  guess: Code;
  bulls: number | null;
  cows: number | null;
  total?: number | undefined;
}
export type Fact = { without: string[] } | { with: string[] } | { pattern: (string | null)[] };
export type Clue = Row | Fact;

export const isRow = (clue: Clue): clue is Row => "guess" in clue;

export interface Variant {
  distinct: boolean;
  no_leading_zero: boolean;
  free_guesses: boolean;
  bulls_only: boolean;
}

export interface Game {
  /** The rules as JSON text, which only the engine reads. */
  rules: string;
  title: string;
  summary: string;
  length: number;
  symbols: string[];
  symbols_text: string;
  spaced: boolean;
  has_words: boolean;
  variant: Variant;
  /** Every score that can occur, as [bulls, cows]. */
  scores: [number, number][];
}

export interface Board {
  game: Game;
  clues: Clue[];
}

export interface Catalogue {
  games: [Game, ...Game[]];
  strategies: { name: string; summary: string }[];
}

export interface Count {
  count: number;
  exact: boolean;
}

export interface Explanation {
  text: string;
  likely: boolean;
  /** For a slip: an index into the clues, and the clue that belongs there, if any does. */
  clue?: number;
  correction?: Clue | null;
  mix_up?: string;
}

export interface Position extends Count {
  summary: string;
  codes: Code[];
  rows: Count[];
  facts?: Count[];
  certain: { in: string[]; out: string[]; fixed: (string | null)[]; complete: boolean };
  explanations?: Explanation[];
  /** Rows, counted from 1, that no code fits together. */
  conflict: number[];
}

export interface Review {
  rows: (Row &
    Count & { candidate: boolean; cost: { guesses: number; best: Code; exact: boolean } | null })[];
  verdict: { text: string } | null;
}

export interface Pasted extends Board {
  kind: "clues" | "words";
  hints: { clue: number; words: string }[];
  notes: string[];
  /** The lengths that the words of a list have. */
  lengths: number[];
}

export interface Step {
  kind: "pick" | "used_up" | "out_of_reach" | "look_ahead" | "dead_end" | "step_back";
  place: number;
  symbol: string | null;
  /** A requirement is named by its index. */
  draws_on: number[];
  refused_by: number | null;
  prefix: string[];
  left: number[];
  text: string;
}

export interface Search {
  requirements: { name: string; clue: number; word: string; count: number }[];
  /** By symbol, then by place. */
  monitors: { draws_on: number[]; ruled_out: boolean }[][];
  steps: Step[];
  step_count: number;
  guess: Code | null;
}

export interface Average {
  average: number;
  games: number;
  exact: boolean;
  ci95?: number | null;
}

export type Strength = "easy" | "medium" | "strong";

/** For each topic: [the question, its answer]. */
export interface Topics {
  catalogue: [object, Catalogue];
  open: [{ clues: Clue[] }, Game];
  changeRules: [{ length: number; symbols: string | null; variant: Variant; clues: Clue[] }, Board];
  paste: [{ text: string; kind: Pasted["kind"] | null; length: number | null }, Pasted];
  position: [{ clues: Clue[]; listed: number }, Position];
  next: [{ clues: Clue[]; strategy: string; consistent: boolean; seed: number }, { guess: Code } | null];
  whyNot: [{ clues: Clue[]; guess: Code }, string | null];
  undoMixUp: [{ clues: Clue[]; mix_up: string }, Board];
  drawSecret: [{ seed: number }, Code];
  checkSecret: [{ secret: Code }, Code];
  playTurn: [{ seed: number; guess: Code }, Row];
  duelTurn: [{ secret: Code; clues: Row[]; strength: Strength; seed: number }, Row];
  review: [{ clues: Row[] }, Review];
  example: [{ seed: number }, Row[]];
  steps: [{ clues: Clue[] }, Search];
  average: [{ length: number; distinct: boolean; strategy: string }, Average | null];
}

export type Topic = keyof Topics;
export type Question<T extends Topic> = Topics[T][0];
export type Answer<T extends Topic> = Topics[T][1];

/** The messages between the page and a worker. */
export type ToWorker = { module: WebAssembly.Module } | { topic: Topic; rules: string; question: string };
export type FromWorker = { answer: unknown } | { refusal: string } | { crash: string };
