import type { Clue } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Choice, Working } from "../parts/controls.tsx";
import { Icon } from "../parts/Icon.tsx";
import { useStore } from "../state/store.ts";
import { SearchPlayer } from "./SearchPlayer.tsx";

function Search({ clues }: { clues: Clue[] }) {
  const { game } = useStore();
  const search = useAnswer("steps", game.rules, { clues });
  if (search.answer) return <SearchPlayer game={game} clues={clues} search={search.answer} />;
  return <Working on={search} doing="Searching" />;
}

export function Monitors() {
  const store = useStore();
  const { game } = store;
  const { example, ownBoard } = store.state.monitors;
  const own = store.state.solve.clues;
  const showsOwn = ownBoard && own.length > 0;
  const made = useAnswer("example", game.rules, showsOwn ? null : { seed: example });
  const clues = showsOwn ? own : made.answer;
  return (
    <>
      <p class="intro">
        How can a program find a code that fits, without trying them all? It fills the places from the left,
        and asks a <strong>Monitor</strong> before each pick. When it is stuck, it takes a step back.
      </p>
      <div class="buttons under">
        {own.length > 0 && (
          <Choice
            label="Rows to use"
            options={{ example: "An example", own: "My board" }}
            value={showsOwn ? "own" : "example"}
            onChange={(rows) => store.step("monitors", { ownBoard: rows === "own" })}
          />
        )}
        {!showsOwn && (
          <button
            type="button"
            class="quiet"
            onClick={() => store.step("monitors", { example: (example + 1) >>> 0 })}
          >
            <Icon name="again" /> Another example
          </button>
        )}
      </div>
      <Working on={made} doing="Making an example" />
      {clues && <Search key={JSON.stringify(clues)} clues={clues} />}
      <p class="intro">
        Each score says how many picks of each kind a code must have. These counts have short names, such as
        P1 for row 1. There is one Monitor for each symbol in each place, and it lists the counts that this
        pick would lower. A striped Monitor is ruled out from the start. A code fits when every count ends at
        exactly 0.
      </p>
    </>
  );
}
