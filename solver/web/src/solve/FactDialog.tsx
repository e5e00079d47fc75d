import { useState } from "preact/hooks";
import { type Clue, type Fact, isRow } from "../engine/protocol.ts";
import { CodeInput, Keypad } from "../parts/CodeInput.tsx";
import { Choice, Dialog } from "../parts/controls.tsx";
import { FACT_NAMES, type FactKind, partsOf } from "../parts/Pegs.tsx";
import type { Pegs } from "../state/state.ts";
import { useStore } from "../state/store.ts";

const HELP: Record<FactKind, string> = {
  without: "Tap each symbol that is not in the secret.",
  with: "Tap the symbols that the secret has, in any order. Tap one twice if it is there twice.",
  pattern: "Tap a place, and then its symbol. Leave the other places empty.",
};

/** Adds a fact, or changes or removes the old one. */
export function FactDialog(props: {
  old: Clue | undefined;
  onSave(fact: Fact | null): void;
  onClose(): void;
}) {
  const { game } = useStore();
  const old = props.old && !isRow(props.old) ? partsOf(props.old) : undefined;
  const [kind, setKind] = useState<FactKind>(old?.kind ?? "without");
  const [entered, setEntered] = useState<Partial<Record<FactKind, Pegs>>>(
    old ? { [old.kind]: old.symbols } : {},
  );
  const pegs = entered[kind] ?? [];
  const symbols = pegs.filter((peg) => peg !== null);
  const setPegs = (changed: Pegs) => setEntered({ ...entered, [kind]: changed });
  const toggle = (symbol: string) =>
    setPegs(game.symbols.filter((one) => symbols.includes(one) !== (one === symbol)));

  function finish(fact: Fact | null) {
    props.onSave(fact);
    props.onClose();
  }

  function submit(event: Event) {
    event.preventDefault();
    const facts = { without: { without: symbols }, with: { with: symbols }, pattern: { pattern: pegs } };
    if (symbols.length > 0) finish(facts[kind]);
  }

  return (
    <Dialog title="A fact about the secret" onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <Choice label="Kind of fact" options={FACT_NAMES} value={kind} onChange={setKind} />
        <p class="faint">{HELP[kind]}</p>
        {kind === "without" ? (
          <Keypad game={game} pressed={pegs} onPress={toggle} />
        ) : (
          <CodeInput key={kind} game={game} label="Fact" pegs={pegs} onChange={setPegs} />
        )}
        <div class="buttons">
          {old && (
            <button type="button" class="danger" onClick={() => finish(null)}>
              Remove
            </button>
          )}
          <button type="submit" class="primary" disabled={symbols.length === 0}>
            {old ? "Save" : "Add fact"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
