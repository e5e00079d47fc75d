import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Clue, Code, Row } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { CodeInput } from "../parts/CodeInput.tsx";
import { codeOf, symbolsOf } from "../parts/looks.ts";
import type { Draft } from "../state/state.ts";
import { useStore } from "../state/store.ts";
import { focusOn, partsToAsk, ScoreInput, type ScorePart, scoreOf, withNumber } from "./ScoreInput.tsx";

interface Props {
  title: string;
  /** The clues above this row. */
  before: Clue[];
  draft: Draft;
  suggestion?: Code | undefined;
  submitLabel: string;
  onChange(draft: Draft): void;
  onSubmit(row: Row): void;
  /** Stands below the title. */
  progress?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A guess and its score, for a new row or for one that is being changed. */
export function RowEditor({ draft, suggestion, onChange, ...props }: Props) {
  const { game } = useStore();
  const form = useRef<HTMLFormElement>(null);
  const [refused, setRefused] = useState<Draft>();

  const pegs = draft.pegs ?? symbolsOf(game, suggestion ?? "");
  const guess = codeOf(game, pegs);
  const score = scoreOf(game, draft);
  const isSuggested = guess !== undefined && guess === suggestion;
  const whyNot = useAnswer(
    "whyNot",
    game.rules,
    guess && suggestion ? { clues: props.before, guess } : null,
  ).answer;

  // A score belongs to the guess that was on show, so from here on no suggestion replaces that guess.
  function pick(part: ScorePart, value: number | null): Draft {
    const next = withNumber(game, guess ? { ...draft, pegs } : draft, part, value);
    onChange(next);
    return next;
  }

  function type(part: ScorePart, value: number | null) {
    if ((value ?? 0) > game.length) return;
    const parts = partsToAsk(game, pick(part, value));
    queueMicrotask(() => focusOn(form.current, parts[parts.indexOf(part) + 1]));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (guess && score) props.onSubmit({ guess, ...score });
    else setRefused(draft);
    const missing = partsToAsk(game, draft).find((part) => draft[part] === undefined);
    if (guess && missing) focusOn(form.current, missing);
    else form.current?.querySelector<HTMLElement>(".slots")?.focus({ preventScroll: true });
  }

  function remark() {
    if (whyNot)
      return `It cannot be the secret: ${whyNot}.${isSuggested ? " But its score will tell you much." : ""}`;
    return isSuggested ? "Play this guess, or tap in your own." : "";
  }

  return (
    <form ref={form} class="editor" aria-label={props.title} onSubmit={submit}>
      <div class="heading">
        <h2>{props.title}</h2>
        {isSuggested && <span class="badge">Suggested</span>}
        {suggestion && !isSuggested && (
          <button type="button" class="quiet" onClick={() => onChange({})}>
            Use the suggestion
          </button>
        )}
      </div>
      {props.progress}
      <CodeInput
        game={game}
        label="Guess"
        pegs={pegs}
        suggested={isSuggested}
        onChange={(changed) => onChange({ ...draft, pegs: changed })}
        onTyped={() => focusOn(form.current, "bulls")}
        onDigit={(digit) => type("bulls", digit)}
      >
        <p class="remark" aria-live="polite">
          {remark()}
        </p>
      </CodeInput>
      <ScoreInput game={game} draft={draft} onPick={pick} onType={type} />
      {refused === draft && (
        <p class="problem" role="alert">
          {guess ? "Tap the score that this guess got." : "Fill every place of the guess first."}
        </p>
      )}
      <div class="buttons">
        {props.children}
        <button type="submit" class={guess && score ? "primary" : "primary waiting"}>
          {props.submitLabel}
        </button>
      </div>
    </form>
  );
}
