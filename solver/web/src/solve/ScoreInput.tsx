import type { TargetedKeyboardEvent } from "preact";
import type { Game, Row } from "../engine/protocol.ts";
import { columns, hasPegs } from "../parts/looks.ts";
import { Mark } from "../parts/Pegs.tsx";
import type { Draft } from "../state/state.ts";

export type ScorePart = "bulls" | "cows" | "total";

const TITLES = { bulls: "In the right place", cows: "In the wrong place", total: "Right in all" };
const OTHER_NAMES = {
  pegs: { bulls: "black pegs", cows: "white pegs", total: "black and white pegs" },
  digits: { bulls: "bulls", cows: "cows", total: "bulls and cows" },
};

/** The numbers that the user has to give. If neither bulls nor cows were told, their total was. */
export function partsToAsk(game: Game, draft: Draft): ScorePart[] {
  if (game.variant.bulls_only) return ["bulls"];
  return draft.bulls === null && draft.cows === null ? ["bulls", "cows", "total"] : ["bulls", "cows"];
}

export function scoreOf(game: Game, draft: Draft): Omit<Row, "guess"> | undefined {
  const parts = partsToAsk(game, draft);
  if (parts.some((part) => draft[part] === undefined)) return undefined;
  const { bulls = null, cows = 0, total } = draft;
  return parts.includes("total") ? { bulls, cows, total } : { bulls, cows };
}

const cowsBeside = (game: Game, bulls: Draft["bulls"]) =>
  game.scores.filter((score) => score[0] === (bulls ?? score[0])).map((score) => score[1]);

/** Choosing the bulls drops cows that cannot go with them, and fills them in if there is no choice. */
export function withNumber(game: Game, draft: Draft, part: ScorePart, value: number | null): Draft {
  if (part !== "bulls") return { ...draft, [part]: value };
  const possible = cowsBeside(game, value);
  const kept = draft.cows === null || possible.includes(draft.cows ?? -1) ? draft.cows : undefined;
  return { ...draft, bulls: value, cows: possible.length === 1 ? possible[0] : kept };
}

/** Moves the focus to a part of the score, or else to the form's main button. */
export function focusOn(form: HTMLFormElement | null, part: ScorePart | undefined): void {
  const find = (selector: string) => form?.querySelector<HTMLElement>(selector);
  (find(`[name=${part}]:checked`) ?? find(`[name=${part}]:enabled`) ?? find("[type=submit]"))?.focus();
}

interface Props {
  game: Game;
  draft: Draft;
  onPick(part: ScorePart, value: number | null): void;
  onType(part: ScorePart, value: number | null): void;
}

export function ScoreInput({ game, draft, onPick, onType }: Props) {
  const numbers = Array.from({ length: game.length + 1 }, (_, value) => value);

  function group(part: ScorePart) {
    const values = part === "total" || game.variant.bulls_only ? numbers : [...numbers, null];
    const isPossible = (value: number | null) =>
      part !== "cows" || value === null || cowsBeside(game, draft.bulls).includes(value);

    function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
      if (!/^[\d?]$/.test(event.key) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const value = event.key === "?" ? null : Number(event.key);
      if (values.includes(value) && isPossible(value)) onType(part, value);
    }

    return (
      <fieldset key={part} class="numbers" onKeyDown={onKeyDown}>
        <legend>
          <Mark of={part} />
          {TITLES[part]} <small>{OTHER_NAMES[hasPegs(game) ? "pegs" : "digits"][part]}</small>
        </legend>
        <div style={columns(values.length, 7, 10)}>
          {values.map((value) => (
            <label key={value ?? "?"} title={value === null ? "I was not told" : undefined}>
              <input
                type="radio"
                name={part}
                aria-label={`${value ?? "not told"}`}
                checked={draft[part] === value}
                disabled={!isPossible(value)}
                onChange={() => onPick(part, value)}
              />
              <span>{value ?? "?"}</span>
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  return <>{partsToAsk(game, draft).map(group)}</>;
}
