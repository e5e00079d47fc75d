import { useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Strength } from "../engine/protocol.ts";
import { CodeInput } from "../parts/CodeInput.tsx";
import { Choice } from "../parts/controls.tsx";
import { codeOf, symbolsOf } from "../parts/looks.ts";
import { messageOf } from "../parts/words.ts";
import { newSeed, type Pegs, type State } from "../state/state.ts";
import { useStore } from "../state/store.ts";

export const STRENGTHS: Record<Strength, string> = { easy: "Easy", medium: "Medium", strong: "Strong" };

const HOW_IT_PLAYS: Record<Strength, string> = {
  easy: "The solver remembers only its last two scores.",
  medium: "The solver plays any code that fits its scores.",
  strong: "The solver plays as well as it can.",
};

export function DuelSetup({ duel }: { duel: NonNullable<State["play"]["duel"]> }) {
  const store = useStore();
  const { game } = store;
  const { pegs } = store.state.play;
  const [refusal, setRefusal] = useState<{ pegs: Pegs; text: string }>();
  const entered = codeOf(game, pegs);

  /** The answer is dropped if the game has changed meanwhile. */
  async function withCode(asked: Promise<string>, use: (code: string) => void) {
    const before = store.state.play;
    try {
      const code = await asked;
      if (store.state.play === before) use(code);
    } catch (error) {
      setRefusal({ pegs, text: messageOf(error) });
    }
  }

  const draw = () =>
    withCode(ask("drawSecret", game.rules, { seed: newSeed() }), (code) =>
      store.adjust("play", { pegs: symbolsOf(game, code) }),
    );

  function start(event: Event) {
    event.preventDefault();
    if (!entered) return setRefusal({ pegs, text: "Fill every place of your secret first." });
    return withCode(ask("checkSecret", game.rules, { secret: entered }), (secret) =>
      store.step("play", { duel: { ...duel, secret }, pegs: [] }),
    );
  }

  return (
    <form class="card board editor" aria-label="Your secret" onSubmit={start}>
      <div class="heading">
        <h2>Set your secret</h2>
        <button type="button" class="quiet" onClick={draw}>
          Pick one for me
        </button>
      </div>
      <CodeInput
        game={game}
        label="Secret"
        pegs={pegs}
        onChange={(changed) => store.adjust("play", { pegs: changed })}
      >
        <p class="remark">
          You take turns, and whoever needs fewer guesses wins. The solver is told only its scores.
        </p>
      </CodeInput>
      <Choice
        label="Strength"
        options={STRENGTHS}
        value={duel.strength}
        onChange={(strength) => store.adjust("play", { duel: { ...duel, strength } })}
      />
      <p class="remark">{HOW_IT_PLAYS[duel.strength]}</p>
      {refusal?.pegs === pegs && (
        <p class="problem" role="alert">
          {refusal.text}
        </p>
      )}
      <button type="submit" class={entered ? "primary" : "primary waiting"}>
        Start the duel
      </button>
    </form>
  );
}
