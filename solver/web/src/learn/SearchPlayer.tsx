// Plays back the events of one real search.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Clue, Game, Search, Step } from "../engine/protocol.ts";
import { Icon } from "../parts/Icon.tsx";
import { ClueCells, Peg, Pegs } from "../parts/Pegs.tsx";
import { number } from "../parts/words.ts";
import { rowNumber } from "../state/state.ts";

const STEP_MS = 900;

const TONES: Record<Step["kind"], string> = {
  pick: "good",
  used_up: "bad",
  out_of_reach: "bad",
  look_ahead: "bad",
  dead_end: "bad",
  step_back: "back",
};

const NEEDS: Record<string, string> = {
  placed: "in the same place",
  misplaced: "in another place",
  shared: "from it, in any place",
  absent: "not from it",
  "not misplaced": "not in another place",
};

/** For each place, the symbols that were given up since the picks before it last changed. */
function triedIn(steps: Step[]): Set<string>[] {
  const tried: Set<string>[] = [];
  for (const { kind, place, symbol } of steps) {
    if (kind === "pick" || kind === "step_back") tried.length = place + 1;
    if (kind !== "pick" && kind !== "dead_end" && symbol !== null)
      tried[place] = (tried[place] ?? new Set()).add(symbol);
  }
  return tried;
}

interface View {
  game: Game;
  search: Search;
  /** The steps so far. */
  steps: Step[];
}

function Grid({ game, search, steps }: View) {
  const step = steps.at(-1);
  const tried = triedIn(steps);

  function cell(symbol: string, place: number, monitor: Search["monitors"][number][number]) {
    const isNow = step?.place === place && step.symbol === symbol;
    const isPicked = step?.prefix[place] === symbol;
    const state = isPicked
      ? "picked"
      : tried[place]?.has(symbol)
        ? "tried"
        : monitor.ruled_out
          ? "barred"
          : "";
    return (
      <td key={place} class={`${state} ${isNow ? "now" : ""}`}>
        {state && (
          <span class="unseen">{{ picked: "picked", tried: "given up", barred: "ruled out" }[state]}:</span>
        )}
        {(isNow ? step.draws_on : monitor.draws_on).map((need) => (
          <span key={need} class={isNow && need === step.refused_by ? "refusing" : ""}>
            {search.requirements[need]?.name}{" "}
          </span>
        ))}
      </td>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide grid
    <section class="scroller" tabIndex={0} aria-label="The Monitors">
      <table class="monitors" style={{ "--places": game.length }}>
        <thead>
          <tr>
            <td />
            {search.monitors[0]?.map((_, place) => (
              <th
                key={place}
                scope="col"
                class={step?.kind === "dead_end" && step.place === place ? "stuck" : ""}
              >
                <span class="unseen">Place {place + 1}</span>
                <Peg game={game} symbol={step?.prefix[place] ?? null} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {game.symbols.map((symbol, at) => (
            <tr key={symbol}>
              <th scope="row">
                <span class="unseen">{symbol}</span>
                <Peg game={game} symbol={symbol} />
              </th>
              {search.monitors[at]?.map((monitor, place) => cell(symbol, place, monitor))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Needs({ game, search, steps, clues }: View & { clues: Clue[] }) {
  const step = steps.at(-1);

  function counter({ name, word, count }: Search["requirements"][number], at: number) {
    const isChanged = step?.draws_on.includes(at) && TONES[step.kind] !== "bad";
    return (
      <li key={name} class={step && (isChanged || step.refused_by === at) ? TONES[step.kind] : ""}>
        <span>
          <small>{name}</small> <strong>{step?.left[at] ?? count}</strong>
        </span>
        <small>{NEEDS[word] ?? word}</small>
      </li>
    );
  }

  return (
    <ol class="lines needs">
      {clues.map((clue, index) => (
        <li key={index}>
          <div class="line">
            <ClueCells game={game} clue={clue} number={rowNumber(clues, index)} />
          </div>
          <ul>{search.requirements.map((need, at) => need.clue === index && counter(need, at))}</ul>
        </li>
      ))}
    </ol>
  );
}

function Story({ game, search, steps }: View) {
  const step = steps.at(-1);
  const isLast = steps.length === search.steps.length;
  if (!isLast || search.step_count > steps.length) {
    if (!step) return <p>No pick has been made yet. Tap Run, or go step by step.</p>;
    return (
      <p class={TONES[step.kind]}>
        {step.text} {isLast && `The search goes on, and takes ${number(search.step_count)} steps in all.`}
      </p>
    );
  }
  if (!search.guess) return <p class="bad">Every way is a dead end, so no code fits these rows.</p>;
  return (
    <p class="good">
      Found it. Every place is filled and every count is 0.{" "}
      <Pegs game={game} of={search.guess} size="small" />
    </p>
  );
}

export function SearchPlayer({ game, clues, search }: { game: Game; clues: Clue[]; search: Search }) {
  const [shown, setShown] = useState(0);
  const [wantsToRun, setWantsToRun] = useState(false);
  const last = search.steps.length;
  const isRunning = wantsToRun && shown < last;
  const view = { game, search, steps: search.steps.slice(0, shown) };

  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(setShown, STEP_MS, shown + 1);
    return () => clearTimeout(timer);
  }, [isRunning, shown]);

  // On a phone, the counts and the grid fit on the screen together only once the introduction is off it.
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown > 0) whole.current?.scrollIntoView({ block: "nearest" });
  }, [shown > 0]);

  function goTo(step: number) {
    setWantsToRun(false);
    setShown(Math.max(0, Math.min(last, step)));
  }

  function toggle() {
    if (!isRunning) setShown(shown < last ? shown + 1 : 0);
    setWantsToRun(!isRunning);
  }

  return (
    <div ref={whole}>
      <div class="columns">
        <section class="card tight">
          <h2>What each row still needs</h2>
          <Needs {...view} clues={clues} />
        </section>
        <section class="card tight">
          <h2>The Monitors</h2>
          <Grid {...view} />
        </section>
      </div>
      <section class="card player" aria-label="Steps">
        <div class="story" aria-live={isRunning ? "off" : "polite"}>
          <Story {...view} />
        </div>
        <div class="transport">
          <button type="button" class="square" aria-label="Previous step" onClick={() => goTo(shown - 1)}>
            <Icon name="back" />
          </button>
          <button type="button" class="primary" onClick={toggle}>
            <Icon name={isRunning ? "pause" : "run"} /> {isRunning ? "Pause" : "Run"}
          </button>
          <button type="button" class="square" aria-label="Next step" onClick={() => goTo(shown + 1)}>
            <Icon name="forward" />
          </button>
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={shown}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <small>
            {shown}/{last}
          </small>
        </div>
      </section>
    </div>
  );
}
