// What to do when no code fits. Each correction takes one tap.

import { ask } from "../engine/engine.ts";
import { type Clue, type Explanation, isRow, type Position } from "../engine/protocol.ts";
import { Score } from "../parts/Pegs.tsx";
import { messageOf, sentence } from "../parts/words.ts";
import { useStore } from "../state/store.ts";

export function Slips(props: { slips: Explanation[]; isLikeliest: boolean; onFix(clue: Clue | null): void }) {
  const { game } = useStore();
  return (
    <div class="slips">
      <p>{props.isLikeliest ? "This one is probably wrong." : "Or this one is wrong."}</p>
      {props.slips.map(({ text, correction = null }, at) => (
        <button
          key={text}
          type="button"
          class={props.isLikeliest && at === 0 ? "primary" : ""}
          onClick={() => props.onFix(correction)}
        >
          {correction && isRow(correction) ? (
            <>
              Change to <Score game={game} row={correction} />
            </>
          ) : (
            "Remove it"
          )}
        </button>
      ))}
    </div>
  );
}

/** The explanations that are about the whole game and not one row. */
export function MixUps({ position }: { position: Position }) {
  const store = useStore();
  const { rules, solve } = store.state;
  const likely = position.explanations?.filter((one) => one.likely) ?? [];

  async function undo(mix_up: string) {
    try {
      const board = await ask("undoMixUp", rules, { clues: solve.clues, mix_up });
      if (store.state.solve.clues === solve.clues) store.setBoard(board, "The game was corrected.");
    } catch (error) {
      store.tell({ kind: "problem", text: messageOf(error) });
    }
  }

  if (likely.length === 0) {
    const rows = new Intl.ListFormat("en").format(position.conflict.map(String));
    return (
      <p>
        No single correction was found. {position.conflict.length > 1 && `Rows ${rows} cannot all be right. `}
        Check each row and the rules, and tap a row to change it.
      </p>
    );
  }
  return (
    <>
      {likely.map(
        ({ text, mix_up }) =>
          mix_up && (
            <div key={mix_up} class="mix-up">
              <p>Is this the cause? {sentence(text)}</p>
              <button type="button" onClick={() => undo(mix_up)}>
                Yes, correct that
              </button>
            </div>
          ),
      )}
    </>
  );
}
