import { render } from "preact";
import { App } from "./App.tsx";
import { ask, canRunEngine, warmUp } from "./engine/engine.ts";
import { messageOf } from "./parts/words.ts";
import { Store } from "./state/store.ts";

declare global {
  /** For the tests and the benchmark. */
  var bullcow: { ask: typeof ask; link: Store["link"] };
}

function explain(text: string): void {
  const message = document.getElementById("starting");
  if (message) message.textContent = text;
}

async function start(): Promise<void> {
  const [catalogue] = await Promise.all([ask("catalogue", "", {}), warmUp()]);
  const [game] = catalogue.games;
  const store = new Store(catalogue, game);
  globalThis.bullcow = { ask, link: () => store.link() };
  await store.visit();
  document.querySelector("main")?.remove();
  render(<App store={store} />, document.body.appendChild(document.createElement("div")));
}

if (canRunEngine()) {
  start().catch((error) => explain(`The solver could not start. ${messageOf(error)}`));
} else {
  explain(
    "This browser cannot run the solver, which needs WebAssembly with SIMD. " +
      "Please use Chrome 110, Firefox 115, Safari 16.4 or a later version.",
  );
}
