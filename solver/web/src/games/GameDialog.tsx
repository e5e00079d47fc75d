import { useLayoutEffect, useState } from "preact/hooks";
import type { Board, Variant } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Check, Choice, Dialog, Working } from "../parts/controls.tsx";
import { Icon } from "../parts/Icon.tsx";
import { COLOURS, looksOf } from "../parts/looks.ts";
import { Face, Pegs } from "../parts/Pegs.tsx";
import { sentence } from "../parts/words.ts";
import { useStore } from "../state/store.ts";

const PALETTE = [...COLOURS.keys(), "blank"];
const PALETTE_LOOKS = looksOf(PALETTE);

const VARIANTS: Record<keyof Variant, string> = {
  distinct: "No symbol appears twice in a code",
  no_leading_zero: "No code starts with 0",
  free_guesses: "Guesses may break the two rules above",
  bulls_only: "A score counts only the right places",
};

function Palette({ symbols, onChange }: { symbols: string; onChange(symbols: string): void }) {
  const names = symbols.split(",").map((name) => name.trim());
  // A first colour replaces a range such as 0-9.
  const kept = names.length > 1 || PALETTE.includes(symbols) ? names : [];
  const toggled = (name: string) =>
    kept.includes(name) ? kept.filter((one) => one !== name) : [...kept, name];
  return (
    <fieldset class="keypad" style={{ "--narrow": 5, "--wide": 7 }} aria-label="Colours">
      {[...PALETTE_LOOKS].map(([name, look]) => (
        <button
          key={name}
          type="button"
          aria-pressed={kept.includes(name)}
          onClick={() => onChange(toggled(name).join(","))}
        >
          <Face look={look} />
          <small>{name}</small>
        </button>
      ))}
    </fieldset>
  );
}

function OwnRules({ onDone }: { onDone(board: Board): void }) {
  const { game, state } = useStore();
  const [length, setLength] = useState(game.length);
  const [symbols, setSymbols] = useState(game.has_words ? null : game.symbols_text);
  const [variant, setVariant] = useState(game.variant);
  const changed = useAnswer("changeRules", game.rules, {
    length,
    symbols,
    variant,
    clues: state.solve.clues,
  });
  const [isSubmitted, setSubmitted] = useState(false);

  // The last change may still be with the engine when the form is submitted.
  useLayoutEffect(() => {
    if (isSubmitted && changed.answer) onDone(changed.answer);
    if (changed.status !== "working") setSubmitted(false);
  }, [isSubmitted, changed.status]);

  function submit(event: Event) {
    event.preventDefault();
    setSubmitted(true);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {symbols === null ? (
        <button type="button" onClick={() => setSymbols(game.symbols_text)}>
          Stop using the word list
        </button>
      ) : (
        <>
          <div class="heading">
            <span>Places</span>
            <span class="stepper">
              <button
                type="button"
                class="square"
                aria-label="Fewer places"
                onClick={() => setLength(Math.max(1, length - 1))}
              >
                <Icon name="minus" />
              </button>
              <output aria-label="Places">{length}</output>
              <button
                type="button"
                class="square"
                aria-label="More places"
                onClick={() => setLength(Math.min(32, length + 1))}
              >
                <Icon name="plus" />
              </button>
            </span>
          </div>
          <label class="field">
            <span>
              Symbols <small>such as 0-9, a-f or red,gold,teal</small>
            </span>
            <input
              type="text"
              autocapitalize="off"
              spellcheck={false}
              value={symbols}
              onInput={(event) => setSymbols(event.currentTarget.value)}
            />
          </label>
          <Palette symbols={symbols} onChange={setSymbols} />
        </>
      )}
      <div>
        {(Object.keys(VARIANTS) as (keyof Variant)[]).map((rule) => (
          <Check
            key={rule}
            checked={variant[rule]}
            onChange={(checked) => setVariant({ ...variant, [rule]: checked })}
          >
            {VARIANTS[rule]}
          </Check>
        ))}
      </div>
      <div class="stack pinned">
        <Working on={changed} doing="Checking the rules" />
        {!changed.error && (
          <p class="faint">{sentence(changed.latest?.answer.game.summary ?? game.summary)}</p>
        )}
        <button type="submit" class="primary" disabled={changed.status === "failed"}>
          Use these rules
        </button>
      </div>
    </form>
  );
}

export function GameDialog({ onClose, onWords }: { onClose(): void; onWords(): void }) {
  const store = useStore();
  const [page, setPage] = useState<"named" | "own">("named");

  function start(board: Board) {
    const { solve, play } = store.state;
    const losesRows = board.clues.length < solve.clues.length || play.turns.length > 0;
    if (board.game.rules !== store.game.rules)
      store.setBoard(board, losesRows ? "A new game was started." : undefined);
    onClose();
  }

  return (
    <Dialog title="Choose a game" onClose={onClose}>
      <div class="stack">
        <Choice
          label="Kind of game"
          options={{ named: "By name", own: "Your own rules" }}
          value={page}
          onChange={setPage}
        />
        {page === "own" ? (
          <OwnRules onDone={start} />
        ) : (
          <ul class="games">
            {store.catalogue.games.map((game) => (
              <li key={game.title}>
                <button
                  type="button"
                  aria-current={game.rules === store.game.rules}
                  onClick={() => start({ game, clues: [] })}
                >
                  <span>
                    <strong>{game.title}</strong>
                    <small>{game.summary}</small>
                  </span>
                  <span aria-hidden="true">
                    <Pegs game={game} of={game.symbols.slice(0, game.length)} size="small" />
                  </span>
                </button>
              </li>
            ))}
            <li>
              <button type="button" aria-current={store.game.has_words} onClick={onWords}>
                <span>
                  <strong>A list of words</strong>
                  <small>Paste the words that can be the secret</small>
                </span>
                <Icon name="paste" />
              </button>
            </li>
          </ul>
        )}
      </div>
    </Dialog>
  );
}
