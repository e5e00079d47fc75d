import type { Count, Row } from "../engine/protocol.ts";

const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

export const number = (value: number) => grouped.format(value);
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** A count in a few characters. A large one is rounded down, so that "at least" stays true. */
export function shortCount({ count, exact }: Count): string {
  if (count < 1e5) return (exact ? "" : "≥") + number(count);
  const unit = 10 ** (Math.floor(Math.log10(count)) - 1);
  const floor = Math.floor(count / unit) * unit;
  return (
    (exact ? "≈" : "≥") + (floor < 1e15 ? compact.format(floor) : floor.toExponential(1).replace("+", ""))
  );
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

export const messageOf = (error: unknown) => sentence(error instanceof Error ? error.message : String(error));

export function scoreInWords({ bulls, cows, total }: Row, bullsOnly: boolean): string {
  if (total !== undefined) return `${total} right in all`;
  const parts = [`${bulls ?? "any number"} in the right place`, `${cows ?? "any number"} in the wrong place`];
  return parts.slice(0, bullsOnly ? 1 : 2).join(", ");
}
