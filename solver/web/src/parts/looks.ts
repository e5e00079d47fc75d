// How each symbol is drawn and typed. A colour always has a letter too.

import type { Code, Game } from "../engine/protocol.ts";

export interface Look {
  /** What the peg shows, and the key that enters it. */
  label: string;
  shape: "tile" | "peg" | "blank";
  fill?: string;
  ink?: string;
}

export const COLOURS = new Map([
  ["red", { label: "R", fill: "#c93a30" }],
  ["green", { label: "G", fill: "#2a7f48" }],
  ["blue", { label: "B", fill: "#2a66c6" }],
  ["yellow", { label: "Y", fill: "#f3c93b" }],
  ["orange", { label: "O", fill: "#f08f33" }],
  ["purple", { label: "P", fill: "#8049b8" }],
  ["white", { label: "W", fill: "#fdfcf8" }],
  ["black", { label: "K", fill: "#1b1d21" }],
  ["pink", { label: "I", fill: "#f4a6c4" }],
  ["brown", { label: "N", fill: "#7d5134" }],
  ["cyan", { label: "C", fill: "#5ccbdb" }],
  ["grey", { label: "A", fill: "#a9aeb4" }],
]);

const BLANKS = ["blank", "empty", "_"];
const SPARE_LABELS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Any other colour that the browser knows by name, as #rrggbb. */
function namedColour(name: string): string | undefined {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen || !/^[a-z]+$/.test(name)) return undefined;
  pen.fillStyle = "transparent";
  pen.fillStyle = name;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

/** Black or white, whichever has more contrast by WCAG's measure. */
function inkOn(fill: string): string {
  const light = [0.2126, 0.7152, 0.0722]
    .map((weight, at) => weight * (Number.parseInt(fill.slice(1 + 2 * at, 3 + 2 * at), 16) / 255) ** 2.2)
    .reduce((sum, part) => sum + part);
  return light > 0.18 ? "#000" : "#fff";
}

export function looksOf(symbols: string[]): Map<string, Look> {
  const isWord = (name: string) => /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(name) && !/^\d\d$/.test(name);
  const byLetter = (name: string) => [...COLOURS.values()].find(({ label }) => label === name.toUpperCase());
  const areInitials = symbols.length > 3 && symbols.every((name) => byLetter(name) || name === "_");
  const known = (name: string) => (areInitials ? byLetter(name) : COLOURS.get(name.toLowerCase()));

  const taken = new Set(symbols.filter((name) => !isWord(name)).map((name) => name.toUpperCase()));
  function labelOf(name: string): string {
    if (!isWord(name)) return name;
    if (BLANKS.includes(name.toLowerCase()) && !taken.has("-")) return "-";
    const choices = [known(name)?.label ?? [], ...name.toUpperCase(), ...SPARE_LABELS].flat();
    return choices.find((label) => !taken.has(label)) ?? name;
  }

  const looks = new Map<string, Look>();
  // The usual colours choose first, so that they keep their usual letters.
  for (const name of [...symbols.filter(known), ...symbols.filter((one) => !known(one))]) {
    const label = labelOf(name);
    taken.add(label.toUpperCase());
    const fill = known(name)?.fill ?? (isWord(name) ? namedColour(name.toLowerCase()) : undefined);
    const shape = BLANKS.includes(name.toLowerCase()) ? "blank" : "tile";
    looks.set(name, fill ? { label, shape: "peg", fill, ink: inkOn(fill) } : { label, shape });
  }
  return looks;
}

const looksByGame = new WeakMap<Game, Map<string, Look>>();

export function lookOf(game: Game, symbol: string): Look {
  if (!looksByGame.has(game)) looksByGame.set(game, looksOf(game.symbols));
  return looksByGame.get(game)?.get(symbol) ?? { label: "?", shape: "tile" };
}

export const hasPegs = (game: Game) => game.symbols.some((symbol) => lookOf(game, symbol).shape === "peg");

export const symbolsOf = (game: Game, code: Code) => (game.spaced && code ? code.split(" ") : [...code]);

/** The code, if every place is filled. */
export function codeOf(game: Game, pegs: (string | null)[]): Code | undefined {
  const isWhole = pegs.length === game.length && !pegs.includes(null);
  return isWhole ? pegs.join(game.spaced ? " " : "") : undefined;
}

/** Style that shares items evenly among as few lines as a phone, or a wide screen, needs. */
export function columns(items: number, narrow: number, wide: number) {
  const even = (most: number) => Math.ceil(items / Math.ceil(items / most));
  return { "--narrow": even(narrow), "--wide": even(wide) };
}
