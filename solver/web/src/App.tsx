import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { GameDialog } from "./games/GameDialog.tsx";
import { PasteDialog } from "./games/PasteDialog.tsx";
import { Compare } from "./learn/Compare.tsx";
import { Monitors } from "./learn/Monitors.tsx";
import { Choice } from "./parts/controls.tsx";
import { Icon } from "./parts/Icon.tsx";
import { Play } from "./play/Play.tsx";
import { Solve } from "./solve/Solve.tsx";
import type { Screen } from "./state/state.ts";
import { type Store, StoreContext } from "./state/store.ts";

const SCREENS = { solve: Solve, play: Play, monitors: Monitors, compare: Compare };

const TABS: { title: string; screens: [Screen, ...Screen[]] }[] = [
  { title: "Solve", screens: ["solve"] },
  { title: "Play", screens: ["play"] },
  { title: "Learn", screens: ["monitors", "compare"] },
];

function Notice({ store }: { store: Store }) {
  const { notice } = store;
  return (
    <div role="status">
      {notice && (
        <div class={`notice notice-${notice.kind}`}>
          <p>{notice.text}</p>
          {notice.kind === "undoable" && (
            <button type="button" onClick={() => store.undo()}>
              Undo
            </button>
          )}
          <button
            type="button"
            class="quiet square"
            aria-label="Dismiss"
            onClick={() => store.tell(undefined)}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

export function App({ store }: { store: Store }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isChoosing, setChoosing] = useState(false);
  const [pasted, setPasted] = useState<string>();
  const { game, state } = store;
  const Shown = SCREENS[state.screen];
  const show = (screen: Screen) => screen !== state.screen && store.go({ ...state, screen });

  useLayoutEffect(() => {
    store.onChange = redraw;
    addEventListener("popstate", () => store.visit());
    document.addEventListener("paste", (event) => {
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      setPasted(event.clipboardData?.getData("text") ?? "");
    });
  }, []);

  async function copyLink() {
    store.adjust("play", {}); // a page that was only opened has no game in its address yet
    try {
      await navigator.clipboard.writeText(await store.link());
      store.tell({ kind: "plain", text: "The link to this game was copied." });
    } catch {
      store.tell({ kind: "plain", text: "To share this game, copy the address of the page." });
    }
  }

  function askForWords() {
    setChoosing(false);
    setPasted("");
  }

  return (
    <StoreContext.Provider value={{ store }}>
      <header>
        <h1>
          <span class="logo" /> bullcow
        </h1>
        <nav aria-label="Screens">
          {TABS.map(({ title, screens }) => (
            <button
              key={title}
              type="button"
              aria-current={screens.includes(state.screen) && "page"}
              onClick={() => show(screens[0])}
            >
              {title}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Notice store={store} />
        {(state.screen === "monitors" || state.screen === "compare") && (
          <Choice
            label="Lesson"
            options={{ monitors: "Watch a search", compare: "Compare strategies" }}
            value={state.screen}
            onChange={show}
          />
        )}
        {state.screen !== "compare" && (
          <div class="game-bar">
            <button type="button" class="game-name" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
              <span>
                <strong>{game.title}</strong>
                <small>{game.summary}</small>
              </span>
              <Icon name="down" />
            </button>
            <button type="button" class="tool" aria-haspopup="dialog" onClick={() => setPasted("")}>
              <Icon name="paste" /> Paste
            </button>
            <button type="button" class="tool" onClick={copyLink}>
              <Icon name="link" /> Share
            </button>
          </div>
        )}
        <Shown key={state.rules} />
        {isChoosing && <GameDialog onClose={() => setChoosing(false)} onWords={askForWords} />}
        {pasted !== undefined && <PasteDialog text={pasted} onClose={() => setPasted(undefined)} />}
      </main>
    </StoreContext.Provider>
  );
}
