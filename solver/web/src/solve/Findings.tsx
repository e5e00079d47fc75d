import type { Game, Position } from "../engine/protocol.ts";
import type { Asking } from "../engine/useAnswer.ts";
import { Check } from "../parts/controls.tsx";
import { hasPegs, symbolsOf } from "../parts/looks.ts";
import { Pegs } from "../parts/Pegs.tsx";
import { number, sentence } from "../parts/words.ts";
import { useStore } from "../state/store.ts";

export const LISTED_AT_FIRST = 24;
const LISTED_AT_MOST = 3000;

function Certain({ game, certain }: { game: Game; certain: Position["certain"] }) {
  const lists = [
    { title: "Known places", symbols: certain.fixed },
    { title: "In the secret", symbols: certain.in },
    { title: "Not in it", symbols: certain.out },
  ].filter(({ symbols }) => symbols.some((symbol) => symbol !== null));
  if (lists.length === 0)
    return <p class="faint">{certain.complete ? "Nothing yet." : "Nothing is proven yet."}</p>;
  return (
    <dl class="certain">
      {lists.map(({ title, symbols }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            <Pegs game={game} of={symbols} size="small" />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function StrategyChoice() {
  const store = useStore();
  const { strategy, consistent } = store.state.solve;
  const { strategies } = store.catalogue;
  return (
    <section class="card">
      <label class="heading">
        <h2>Strategy</h2>
        <select
          value={strategy}
          onChange={(event) => store.adjust("solve", { strategy: event.currentTarget.value })}
        >
          {strategies.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <p class="faint">
        {sentence(strategies.find(({ name }) => name === strategy)?.summary ?? "choose one")}
      </p>
      <Check checked={consistent} onChange={(checked) => store.adjust("solve", { consistent: checked })}>
        Suggest only codes that can be the secret
      </Check>
    </section>
  );
}

function HowTo() {
  return (
    <section class="card">
      <h2>Stuck in a game?</h2>
      <ol class="how-to">
        <li>Play the suggested guess in your game, or tap in the guess that you made.</li>
        <li>Tap the score that it got. If a number was not told, tap “?”.</li>
        <li>Add the row, and go on until one code is left.</li>
      </ol>
    </section>
  );
}

export function Findings(props: { position: Asking<"position">; listed: number; onMore(): void }) {
  const store = useStore();
  const { game } = store;
  const { position } = props;
  const shown = position.status === "working" ? position.latest?.answer : position.answer;

  function play(code: string) {
    store.adjust("solve", { draft: { pegs: symbolsOf(game, code) }, editing: undefined });
    document.querySelector<HTMLElement>(".slots")?.focus();
  }

  return (
    <div class="side">
      {store.state.solve.clues.length === 0 && <HowTo />}
      {shown && shown.codes.length > 1 && (
        <div class="side" aria-busy={!position.answer}>
          {store.state.solve.clues.length > 0 && (
            <section class="card">
              <h2>What is certain</h2>
              <Certain game={game} certain={shown.certain} />
            </section>
          )}
          <section class="card">
            <div class="heading">
              <h2>Codes that fit</h2>
              <small>Tap one to guess it</small>
            </div>
            <ul
              class="codes"
              style={{ "--places": Math.min(game.length, 8), "--each": hasPegs(game) ? "1.45rem" : "0.8rem" }}
            >
              {shown.codes.map((code) => (
                <li key={code}>
                  <button type="button" class="quiet" onClick={() => position.answer && play(code)}>
                    {hasPegs(game) || game.spaced ? <Pegs game={game} of={code} size="small" /> : code}
                  </button>
                </li>
              ))}
            </ul>
            {(shown.count > shown.codes.length || !shown.exact) && (
              <div class="heading">
                <small>These are {number(shown.codes.length)} of them.</small>
                {props.listed < LISTED_AT_MOST && (
                  <button type="button" onClick={props.onMore}>
                    Show more
                  </button>
                )}
              </div>
            )}
          </section>
        </div>
      )}
      <StrategyChoice />
    </div>
  );
}
