import { type Clue, type Code, type Fact, type Game, isRow, type Row } from "../engine/protocol.ts";
import { columns, hasPegs, type Look, lookOf, symbolsOf } from "./looks.ts";
import { scoreInWords } from "./words.ts";

export function Face({ look }: { look: Look }) {
  return (
    <span
      class={`peg peg-${look.shape}`}
      style={{ "--fill": look.fill, "--on-fill": look.ink }}
      aria-hidden="true"
    >
      <span>{look.label}</span>
    </span>
  );
}

/** One symbol, or a hole for none. Whatever holds it gives it a name. */
export function Peg({ game, symbol }: { game: Game; symbol: string | null }) {
  if (symbol === null) return <span class={`peg peg-hole ${hasPegs(game) ? "" : "peg-tile"}`} />;
  return <Face look={lookOf(game, symbol)} />;
}

export function Pegs({
  game,
  of,
  size,
}: {
  game: Game;
  of: Code | (string | null)[];
  size?: "small" | "large";
}) {
  const symbols = typeof of === "string" ? symbolsOf(game, of) : of;
  return (
    <span
      class={`pegs ${size ?? ""} ${game.has_words ? "capitals" : ""}`}
      style={columns(symbols.length, 8, 12)}
      role="img"
      aria-label={symbols.map((symbol) => symbol ?? "unknown").join(" ")}
    >
      {symbols.map((symbol, place) => (
        <Peg key={place} game={game} symbol={symbol} />
      ))}
    </span>
  );
}

export const Mark = ({ of }: { of: "bulls" | "cows" | "total" }) => <i class={`mark mark-${of}`} />;

export function Score({ game, row }: { game: Game; row: Row }) {
  const { bulls_only } = game.variant;
  const told = row.total !== undefined ? (["total"] as const) : (["bulls", "cows"] as const);
  return (
    <span
      class="score"
      role="img"
      aria-label={scoreInWords(row, bulls_only)}
      title={scoreInWords(row, bulls_only)}
    >
      {told.slice(0, bulls_only ? 1 : 2).map((part) => (
        <span key={part} class={row[part] ? "" : "faint"}>
          <Mark of={part} />
          {row[part] ?? "?"}
        </span>
      ))}
    </span>
  );
}

export const FACT_NAMES = { without: "Has no", with: "Has", pattern: "Places" };
export type FactKind = keyof typeof FACT_NAMES;

export function partsOf(fact: Fact): { kind: FactKind; symbols: (string | null)[] } {
  if ("without" in fact) return { kind: "without", symbols: fact.without };
  return "with" in fact ? { kind: "with", symbols: fact.with } : { kind: "pattern", symbols: fact.pattern };
}

/** A guess with its score, or a fact, as the cells of a line of the board. */
export function ClueCells({ game, clue, number }: { game: Game; clue: Clue; number: number }) {
  if (isRow(clue)) {
    return (
      <>
        <span class="line-number">{number}</span>
        <Pegs game={game} of={clue.guess} />
        <Score game={game} row={clue} />
      </>
    );
  }
  const { kind, symbols } = partsOf(clue);
  return (
    <span class="fact">
      <span>{FACT_NAMES[kind]}</span>
      <Pegs game={game} of={symbols} size="small" />
    </span>
  );
}
