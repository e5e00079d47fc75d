import { useState } from "preact/hooks";
import type { Pasted } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Choice, Dialog, Working } from "../parts/controls.tsx";
import { ClueCells } from "../parts/Pegs.tsx";
import { counted, number, sentence } from "../parts/words.ts";
import { rowNumber } from "../state/state.ts";
import { useStore } from "../state/store.ts";

const MOST_CHARACTERS = 5_000_000;

/** A text box lays out all that it holds, which takes seconds for a dictionary. */
const MOST_CHARACTERS_SHOWN = 20_000;

const EXAMPLE = `682: one number is correct and well placed
614: one number is correct but wrongly placed
206: two numbers are correct but wrongly placed
738: nothing is correct
780: one number is correct but wrongly placed`;

function Preview({ pasted }: { pasted: Pasted }) {
  const { game, clues, hints, notes } = pasted;
  return (
    <section class="stack" aria-label="How it was read">
      <p>
        <strong>{game.title}:</strong> {game.summary}
      </p>
      {clues.length > 0 && (
        <ol class="lines framed">
          {clues.map((clue, index) => (
            <li key={index}>
              <div class="line">
                <ClueCells game={game} clue={clue} number={rowNumber(clues, index)} />
              </div>
              <p class="remark">{hints.find((hint) => hint.clue === index)?.words}</p>
            </li>
          ))}
        </ol>
      )}
      {notes.map((note) => (
        <p key={note} class="faint">
          {sentence(note)}
        </p>
      ))}
    </section>
  );
}

/** Shows how a text is read before it fills the board. `text` is what was pasted on the page itself. */
export function PasteDialog(props: { text: string; onClose(): void }) {
  const store = useStore();
  const [text, setText] = useState(props.text);
  const [kind, setKind] = useState<Pasted["kind"] | null>(null);
  const [length, setLength] = useState<number | null>(null);
  const isTooLong = text.length > MOST_CHARACTERS;
  const reading = useAnswer(
    "paste",
    store.game.rules,
    text.trim() && !isTooLong ? { text, kind, length } : null,
  );
  const pasted = reading.answer;

  function takeLongText(event: ClipboardEvent) {
    const long = event.clipboardData?.getData("text") ?? "";
    if (long.length <= MOST_CHARACTERS_SHOWN) return;
    event.preventDefault();
    setText(long);
  }

  function fill(board: Pasted) {
    const hadRows = store.state.solve.clues.length > 0;
    const screen = board.kind === "clues" ? "solve" : store.state.screen;
    store.setBoard(board, hadRows ? "The board was replaced." : undefined, screen);
    props.onClose();
  }

  return (
    <Dialog title="Paste" onClose={props.onClose}>
      <div class="stack">
        {text.length > MOST_CHARACTERS_SHOWN ? (
          <div class="heading">
            <p>You pasted {counted(text.length, "character")}.</p>
            <button type="button" onClick={() => setText("")}>
              Clear
            </button>
          </div>
        ) : (
          <label class="field">
            A riddle, a game log or a list of words
            <textarea
              rows={5}
              autofocus
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onPaste={takeLongText}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
        )}
        {text ? (
          <Choice
            label="Read it as"
            options={{ clues: "Clues", words: "A list of words" }}
            value={kind ?? reading.latest?.answer.kind}
            onChange={setKind}
          />
        ) : (
          <button type="button" onClick={() => setText(EXAMPLE)}>
            Try a lock riddle
          </button>
        )}
        {isTooLong && (
          <p class="problem" role="alert">
            That is too long. The page reads at most {number(MOST_CHARACTERS)} characters.
          </p>
        )}
        <Working on={reading} doing="Reading" />
        {pasted && pasted.lengths.length > 1 && (
          <label class="heading">
            Letters in a word
            <select
              value={pasted.game.length}
              onChange={(event) => setLength(Number(event.currentTarget.value))}
            >
              {pasted.lengths.map((one) => (
                <option key={one}>{one}</option>
              ))}
            </select>
          </label>
        )}
        {pasted && <Preview pasted={pasted} />}
        <div class="buttons pinned">
          <button type="button" class="primary" disabled={!pasted} onClick={() => pasted && fill(pasted)}>
            {pasted?.kind === "words" ? "Use these words" : "Fill the board"}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
