// The state, and its copy in the address: "#solve/" and then the packed state.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import * as v from "valibot";
import { ask } from "../engine/engine.ts";
import type { Board, Catalogue, Game } from "../engine/protocol.ts";
import { gunzip, gzip } from "./packing.ts";
import { newState, SCREENS, type State, stateSchema, withBoard } from "./state.ts";

export interface Notice {
  text: string;
  kind: "undoable" | "plain" | "problem";
}

const DAMAGED: Notice = {
  kind: "problem",
  text: "This link is damaged, so here is an empty board. It may have been cut short. Please copy the whole link again.",
};

type Part = "solve" | "play" | "monitors" | "compare";

export class Store {
  readonly catalogue: Catalogue;
  state: State;
  game: Game;
  notice: Notice | undefined;
  onChange = () => {};

  /** Writes to the address take a moment, and are made in order. */
  #written = Promise.resolve();
  #visits = 0;

  constructor(catalogue: Catalogue, game: Game) {
    this.catalogue = catalogue;
    this.game = game;
    this.state = newState("solve", game.rules);
  }

  /** A step that Back takes back. */
  step<P extends Part>(part: P, change: Partial<State[P]>, undoable?: string): void {
    this.go({ ...this.state, [part]: { ...this.state[part], ...change } }, undoable);
  }

  /** A small change, such as one peg, which makes no entry in the history. */
  adjust<P extends Part>(part: P, change: Partial<State[P]>): void {
    this.#set({ ...this.state, [part]: { ...this.state[part], ...change } }, "replaceState");
  }

  go(state: State, undoable?: string): void {
    this.notice = undoable ? { text: undoable, kind: "undoable" } : undefined;
    this.#set(state, "pushState");
  }

  setBoard(board: Board, undoable?: string, screen = this.state.screen): void {
    this.game = board.game;
    this.go({ ...withBoard(this.state, board), screen }, undoable);
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.onChange();
  }

  async undo(): Promise<void> {
    await this.#written;
    history.back();
  }

  async link(): Promise<string> {
    await this.#written;
    return location.href;
  }

  /** Takes the state from the address. */
  async visit(): Promise<void> {
    const visit = ++this.#visits;
    const [, name, packed] = location.hash.match(/^#([^/]*)(?:\/(.*))?$/) ?? [];
    const screen = SCREENS.find((one) => one === name) ?? "solve";
    const [first] = this.catalogue.games;
    const empty = { state: newState(screen, first.rules), game: first, notice: undefined };
    const isBare = packed === undefined && (!name || name === screen);
    const found = isBare
      ? empty
      : await this.#unpack(screen, packed).catch(() => ({ ...empty, notice: DAMAGED }));
    if (visit !== this.#visits) return;
    Object.assign(this, found);
    this.onChange();
  }

  async #unpack(screen: State["screen"], packed = "") {
    const saved = v.parse(stateSchema, JSON.parse(new TextDecoder().decode(await gunzip(packed))));
    const clues = [...saved.solve.clues, ...saved.play.turns, ...(saved.play.duel?.turns ?? [])];
    const game = await ask("open", saved.rules, { clues });
    return { state: { ...saved, screen, rules: game.rules }, game, notice: undefined };
  }

  #set(state: State, method: "pushState" | "replaceState"): void {
    const visit = this.#visits;
    this.state = state;
    this.onChange();
    this.#written = this.#written
      .then(async () => {
        const { screen, ...saved } = state;
        const address = `#${screen}/${await gzip(JSON.stringify(saved))}`;
        if (visit === this.#visits) history[method](null, "", address);
      })
      .catch(() =>
        this.tell({ kind: "problem", text: "The browser did not let this change be kept in the address." }),
      );
  }
}

export const StoreContext = createContext<{ store: Store } | undefined>(undefined);

export function useStore(): Store {
  const context = useContext(StoreContext);
  if (!context) throw new Error("there is no store");
  return context.store;
}
