import { useState } from "preact/hooks";
import { type Clue, isRow } from "../engine/protocol.ts";
import { type Asking, useAnswer } from "../engine/useAnswer.ts";
import { useFollow, Working } from "../parts/controls.tsx";
import { Icon } from "../parts/Icon.tsx";
import { symbolsOf } from "../parts/looks.ts";
import { ClueCells, Pegs } from "../parts/Pegs.tsx";
import { counted, sentence, shortCount } from "../parts/words.ts";
import { isWon, rowNumber } from "../state/state.ts";
import { useStore } from "../state/store.ts";
import { FactDialog } from "./FactDialog.tsx";
import { Findings, LISTED_AT_FIRST } from "./Findings.tsx";
import { RowEditor } from "./RowEditor.tsx";
import { MixUps, Slips } from "./Slips.tsx";

/** The count after a clue depends on no later clue, so it can stay while the next answer is on its way. */
function countAfter(clues: Clue[], index: number, { latest }: Asking<"position">) {
  if (!latest || clues.slice(0, index + 1).some((clue, at) => clue !== latest.question.clues[at]))
    return undefined;
  const rows = rowNumber(clues, index);
  const clue = clues[index];
  return clue && isRow(clue) ? latest.answer.rows[rows - 1] : latest.answer.facts?.[index - rows];
}

function Summary({ position }: { position: Asking<"position"> }) {
  const { game, state } = useStore();
  const { clues } = state.solve;
  const shown = position.status === "working" ? position.latest?.answer : position.answer;
  const only = shown?.exact && shown.count === 1 ? shown.codes[0] : undefined;
  const isLost = shown?.exact && shown.count === 0;
  const solved = `Solved in ${counted(clues.filter(isRow).length, "guess", "guesses")}`;
  return (
    <div class={`summary ${only ? "found" : ""} ${isLost ? "lost" : ""}`}>
      <div role="status" aria-busy={position.status === "working"}>
        {only && <strong>{isWon(clues, game.length) ? solved : "The secret is"}</strong>}
        {only && <Pegs game={game} of={only} size="large" />}
        {shown && !only && <strong>{sentence(shown.summary)}</strong>}
      </div>
      {isLost && position.answer && <MixUps position={position.answer} />}
      <Working on={position} doing="Counting the codes" />
    </div>
  );
}

export function Solve() {
  const store = useStore();
  const { game } = store;
  const { clues, draft, editing, strategy, consistent } = store.state.solve;
  const [factAt, setFactAt] = useState<number>();
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const won = isWon(clues, game.length);
  const next = useAnswer("next", game.rules, won ? null : { clues, strategy, consistent, seed: 0 });
  const position = useAnswer("position", game.rules, { clues, listed });
  const end = useFollow<HTMLDivElement>(clues.length);

  function replace(index: number, clue: Clue | null) {
    const changed = clues.toSpliced(index, 1, ...(clue ? [clue] : []));
    store.step("solve", { clues: changed, editing: undefined }, clue ? undefined : "The row was removed.");
  }

  function edit(clue: Clue, index: number) {
    if (!isRow(clue)) return setFactAt(index);
    const { guess, ...score } = clue;
    store.adjust("solve", { editing: { index, draft: { pegs: symbolsOf(game, guess), ...score } } });
    queueMicrotask(() => document.querySelector<HTMLElement>(".slots")?.focus());
  }

  /** The editor goes away, so the focus returns to its line. */
  function leaveEditor(index: number, clue?: Clue | null) {
    if (clue === undefined) store.adjust("solve", { editing: undefined });
    else replace(index, clue);
    queueMicrotask(() => document.querySelectorAll<HTMLElement>("button.line")[index]?.focus());
  }

  function line(clue: Clue, index: number) {
    const number = rowNumber(clues, index);
    if (editing?.index === index) {
      return (
        <li key={index}>
          <RowEditor
            title={`Change row ${number}`}
            before={clues.slice(0, index)}
            draft={editing.draft}
            submitLabel="Save"
            onChange={(changed) => store.adjust("solve", { editing: { index, draft: changed } })}
            onSubmit={(row) => leaveEditor(index, row)}
          >
            <button type="button" class="danger" onClick={() => leaveEditor(index, null)}>
              Remove
            </button>
            <button type="button" onClick={() => leaveEditor(index)}>
              Cancel
            </button>
          </RowEditor>
        </li>
      );
    }
    const left = countAfter(clues, index, position);
    const likely = position.answer?.explanations?.filter((one) => one.likely) ?? [];
    const slips = likely.filter((one) => one.clue === index);
    const isLikeliest = slips.length > 0 && slips[0] === likely.find((one) => one.clue !== undefined);
    return (
      <li key={index} class={isLikeliest ? "suspect" : ""}>
        <button type="button" class="line" title="Change or remove" onClick={() => edit(clue, index)}>
          <ClueCells game={game} clue={clue} number={number} />
          <span class="left">
            {left && shortCount(left)} <small>{left && "left"}</small>
          </span>
        </button>
        {slips.length > 0 && (
          <Slips slips={slips} isLikeliest={isLikeliest} onFix={(fixed) => replace(index, fixed)} />
        )}
      </li>
    );
  }

  return (
    <div class="columns">
      <div ref={end}>
        <section class="card board" aria-label="Board">
          {clues.length > 0 && <ol class="lines">{clues.map(line)}</ol>}
          <Summary position={position} />
          {!won && !(editing && editing.index < clues.length) && (
            <RowEditor
              title={`Guess ${clues.filter(isRow).length + 1}`}
              before={clues}
              draft={draft}
              suggestion={next.answer?.guess}
              progress={<Working on={next} doing="Looking for a guess" />}
              submitLabel="Add row"
              onChange={(changed) => store.adjust("solve", { draft: changed })}
              onSubmit={(row) => store.step("solve", { clues: [...clues, row], draft: {} })}
            />
          )}
        </section>
        <div class="buttons under">
          <button type="button" class="quiet" onClick={() => setFactAt(clues.length)}>
            <Icon name="plus" /> Add a fact
          </button>
          {clues.length > 0 && (
            <button
              type="button"
              class="quiet"
              onClick={() => store.setBoard({ game, clues: [] }, "The board was cleared.")}
            >
              <Icon name="again" /> Start again
            </button>
          )}
        </div>
      </div>
      <Findings position={position} onMore={() => setListed(listed * 5)} listed={listed} />
      {factAt !== undefined && (
        <FactDialog
          old={clues[factAt]}
          onSave={(fact) => replace(factAt, fact)}
          onClose={() => setFactAt(undefined)}
        />
      )}
    </div>
  );
}
