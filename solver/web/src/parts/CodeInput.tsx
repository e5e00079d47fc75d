import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../engine/protocol.ts";
import type { Pegs } from "../state/state.ts";
import { Icon } from "./Icon.tsx";
import { columns, lookOf } from "./looks.ts";
import { Peg } from "./Pegs.tsx";

/** A group of buttons is one stop for Tab, and the arrow keys move within it. */
function moveWithArrows(event: TargetedKeyboardEvent<HTMLElement>) {
  const move = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!move) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + move) % buttons.length)?.focus();
}

export function Keypad({
  game,
  pressed,
  onPress,
}: {
  game: Game;
  pressed?: Pegs;
  onPress(symbol: string): void;
}) {
  return (
    <div
      class={`keypad ${game.has_words ? "capitals" : ""}`}
      style={columns(game.symbols.length, game.symbols.length > 18 ? 7 : 6, 10)}
      role="toolbar"
      aria-label="Symbols"
      onKeyDown={moveWithArrows}
    >
      {game.symbols.map((symbol, at) => (
        <button
          key={symbol}
          type="button"
          tabIndex={at === 0 ? 0 : -1}
          aria-label={symbol}
          aria-pressed={pressed?.includes(symbol)}
          onClick={() => onPress(symbol)}
        >
          <Peg game={game} symbol={symbol} />
          {lookOf(game, symbol).label !== symbol && <small>{symbol}</small>}
        </button>
      ))}
    </div>
  );
}

interface Props {
  game: Game;
  label: string;
  pegs: Pegs;
  /** The pegs are only a suggestion, so the first key starts a new code. */
  suggested?: boolean;
  onChange(pegs: Pegs): void;
  /** The last hole was filled from the keyboard. */
  onTyped?(): void;
  /** A digit that is no symbol of the game. */
  onDigit?(digit: number): void;
  /** Stands between the code and the keypad. */
  children?: ComponentChildren;
}

/** The places of a code, and a keypad. Keys work wherever the focus is, and Enter submits the form. */
export function CodeInput({ game, ...props }: Props) {
  const pegs = Array.from({ length: game.length }, (_, place) => props.pegs[place] ?? null);
  const [chosen, choose] = useState<number>();
  const cursor = chosen ?? pegs.indexOf(null);
  const slots = useRef<HTMLDivElement>(null);

  /** Returns whether that was the end of the code. */
  function put(symbol: string): boolean {
    if (cursor < 0 && !props.suggested) return false;
    const next =
      cursor < 0 ? pegs.map((_, place) => (place === 0 ? symbol : null)) : pegs.with(cursor, symbol);
    const following = chosen !== undefined && chosen + 1 < game.length ? chosen + 1 : undefined;
    choose(following);
    props.onChange(next);
    return following === undefined && !next.includes(null);
  }

  function erase() {
    const place = pegs.findLastIndex((peg, at) => peg !== null && at <= (chosen ?? at));
    choose(undefined);
    if (place >= 0) props.onChange(pegs.with(place, null));
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target } = event;
      const isCovered = document.querySelector("dialog[open]") !== slots.current?.closest("dialog");
      if (isCovered || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(target instanceof Element) || target.matches("textarea, select, input[type=text]")) return;
      const symbol = game.symbols.find((one) => lookOf(game, one).label.toLowerCase() === key.toLowerCase());
      if (symbol !== undefined || key === "Backspace") {
        slots.current?.focus();
        if (symbol === undefined) erase();
        else if (put(symbol)) props.onTyped?.();
      } else if (key === "Enter" && !target.matches("button, input, summary, a")) {
        slots.current?.closest("form")?.requestSubmit();
      } else if (/^\d$/.test(key)) {
        props.onDigit?.(Number(key));
      } else {
        return;
      }
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <>
      <div class="code-input">
        <div
          ref={slots}
          class={`slots ${game.has_words ? "capitals" : ""}`}
          style={columns(game.length, 6, 8)}
          role="toolbar"
          aria-label={props.label}
          tabIndex={-1}
          onKeyDown={moveWithArrows}
        >
          {pegs.map((peg, place) => (
            <button
              key={place}
              type="button"
              tabIndex={place === 0 ? 0 : -1}
              aria-label={`Place ${place + 1}: ${peg ?? "empty"}`}
              aria-current={place === cursor}
              onClick={() => choose(place === chosen ? undefined : place)}
            >
              <Peg game={game} symbol={peg} />
            </button>
          ))}
        </div>
        <button type="button" class="quiet square" aria-label="Erase" onClick={erase}>
          <Icon name="erase" />
        </button>
      </div>
      {props.children}
      <Keypad game={game} onPress={put} />
    </>
  );
}
