import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Game, Row } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { CodeInput } from "../parts/CodeInput.tsx";
import { Choice, useFollow, Working } from "../parts/controls.tsx";
import { Icon } from "../parts/Icon.tsx";
import { codeOf, symbolsOf } from "../parts/looks.ts";
import { ClueCells, Mark, Pegs } from "../parts/Pegs.tsx";
import { counted, messageOf, sentence } from "../parts/words.ts";
import { isWon, newPlay, type State } from "../state/state.ts";
import { useStore } from "../state/store.ts";
import { DuelSetup, STRENGTHS } from "./DuelSetup.tsx";
import { Review } from "./Review.tsx";

type Match = State["play"];

function Turns({ game, turns }: { game: Game; turns: Row[] }) {
  if (turns.length === 0) return null;
  return (
    <ol class="lines" aria-live="polite">
      {turns.map((turn, at) => (
        <li key={at} class="line">
          <ClueCells game={game} clue={turn} number={at + 1} />
        </li>
      ))}
    </ol>
  );
}

function Legend({ game }: { game: Game }) {
  return (
    <p class="legend">
      <span>
        <Mark of="bulls" /> in the right place (bulls)
      </span>
      {!game.variant.bulls_only && (
        <span>
          <Mark of="cows" /> in the secret, but in the wrong place (cows)
        </span>
      )}
    </p>
  );
}

function GuessForm() {
  const store = useStore();
  const { game } = store;
  const { seed, turns, pegs, hints } = store.state.play;
  const [hinted, setHinted] = useState<Row[]>();
  const [refusal, setRefusal] = useState<{ pegs: Match["pegs"]; text: string }>();
  const wantsHint = hinted === turns;
  const hint = useAnswer(
    "next",
    game.rules,
    wantsHint ? { clues: turns, strategy: "best", consistent: true, seed: 0 } : null,
  );
  const left = useAnswer("position", game.rules, wantsHint ? { clues: turns, listed: 0 } : null).answer;
  const shown = pegs.length === 0 && hint.answer ? symbolsOf(game, hint.answer.guess) : pegs;
  const guess = codeOf(game, shown);

  async function submit(event: Event) {
    event.preventDefault();
    const before = store.state.play;
    if (!guess) return setRefusal({ pegs, text: "Fill every place of the guess first." });
    try {
      const turn = await ask("playTurn", game.rules, { seed, guess });
      if (store.state.play.turns === before.turns) store.step("play", { turns: [...turns, turn], pegs: [] });
    } catch (error) {
      setRefusal({ pegs, text: messageOf(error) });
    }
  }

  function askForHint() {
    store.adjust("play", { pegs: [], hints: wantsHint ? hints : hints + 1 });
    setHinted(turns);
  }

  return (
    <form class="editor" aria-label="Your guess" onSubmit={submit}>
      <div class="heading">
        <h2>Guess {turns.length + 1}</h2>
        <button type="button" class="quiet" onClick={askForHint}>
          <Icon name="hint" /> Hint
        </button>
      </div>
      <Working on={hint} doing="Looking for a hint" />
      <CodeInput
        game={game}
        label="Guess"
        pegs={shown}
        suggested={shown !== pegs}
        onChange={(changed) => store.adjust("play", { pegs: changed })}
      >
        <p class="remark" aria-live="polite">
          {left && sentence(left.summary)} {shown !== pegs && "This one is a good guess."}
        </p>
      </CodeInput>
      {refusal?.pegs === pegs && (
        <p class="problem" role="alert">
          {refusal.text}
        </p>
      )}
      <div class="buttons">
        {turns.length > 0 && (
          <button type="button" onClick={() => store.step("play", { gaveUp: true })}>
            Give up
          </button>
        )}
        <button type="submit" class={guess ? "primary" : "primary waiting"}>
          Guess
        </button>
      </div>
    </form>
  );
}

/** The solver answers each guess of the player with one of its own, so both have as many turns. */
function useSolverTurn() {
  const store = useStore();
  const { seed, turns, duel } = store.state.play;
  const isDue =
    duel !== undefined && duel.turns.length < turns.length && !isWon(duel.turns, store.game.length);
  const question =
    isDue && duel.secret ? { secret: duel.secret, clues: duel.turns, strength: duel.strength, seed } : null;
  const reply = useAnswer("duelTurn", store.game.rules, question);
  useLayoutEffect(() => {
    if (duel && reply.answer)
      store.adjust("play", { duel: { ...duel, turns: [...duel.turns, reply.answer] } });
  }, [reply.answer]);
  return { isDue, reply };
}

function outcomeOf({ turns, duel, gaveUp }: Match, length: number): string | undefined {
  const won = isWon(turns, length);
  const guesses = counted(turns.length, "guess", "guesses");
  if (duel && isWon(duel.turns, length)) {
    // A quick player may have got ahead of a slow solver.
    const isDraw = won && turns.length === duel.turns.length;
    return isDraw
      ? `It is a draw, after ${guesses}`
      : `The solver won in ${counted(duel.turns.length, "guess", "guesses")}`;
  }
  if (won) return duel ? `You won in ${guesses}` : `You found it in ${guesses}`;
  return gaveUp ? "You gave up. The secret was" : undefined;
}

export function Play() {
  const store = useStore();
  const { game } = store;
  const { play } = store.state;
  const { turns, duel } = play;
  const solver = useSolverTurn();
  const outcome = solver.isDue && isWon(turns, game.length) ? undefined : outcomeOf(play, game.length);
  const secret = useAnswer("drawSecret", game.rules, outcome ? { seed: play.seed } : null).answer;
  const board = useFollow<HTMLElement>(turns.length);
  const isSettingUp = duel !== undefined && duel.secret === undefined;

  function restart(next: Match["duel"]) {
    store.step("play", newPlay(next), turns.length > 0 && !outcome ? "A new game was started." : undefined);
  }

  return (
    <div class="columns">
      <div class="side">
        <Choice
          label="Way to play"
          options={{ alone: "On your own", duel: "Duel the solver" }}
          value={duel ? "duel" : "alone"}
          onChange={(way) => restart(way === "duel" ? { strength: "medium", turns: [] } : undefined)}
        />
        {isSettingUp ? (
          <DuelSetup duel={duel} />
        ) : (
          <section ref={board} class="card board" aria-label="Your guesses">
            <div class={`summary ${outcome && isWon(turns, game.length) ? "found" : ""}`}>
              <div role="status">
                <strong>{outcome ?? "Find the secret"}</strong>
                <Pegs
                  game={game}
                  of={secret ?? Array(game.length).fill(null)}
                  size={outcome ? "large" : "small"}
                />
              </div>
            </div>
            <Turns game={game} turns={turns} />
            {!outcome && !isWon(turns, game.length) && solver.reply.status !== "stopped" && <GuessForm />}
            {outcome && (
              <div class="editor">
                <button type="button" class="primary" onClick={() => restart(duel)}>
                  Play again
                </button>
              </div>
            )}
          </section>
        )}
        {!isSettingUp && !outcome && <Legend game={game} />}
      </div>
      <div class="side">
        {duel?.secret && (
          <section class="card board" aria-label="The solver's guesses">
            <div class="summary">
              <div>
                <strong>The solver ({STRENGTHS[duel.strength].toLowerCase()}) looks for</strong>
                <Pegs game={game} of={duel.secret} size="small" />
              </div>
              <Working on={solver.reply} doing="The solver is thinking" />
            </div>
            <Turns game={game} turns={duel.turns} />
          </section>
        )}
        {outcome && <Review turns={turns} hints={play.hints} />}
      </div>
    </div>
  );
}
