import { useLayoutEffect, useState } from "preact/hooks";
import type { Average } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Check } from "../parts/controls.tsx";
import { number, sentence } from "../parts/words.ts";
import { useStore } from "../state/store.ts";
import { Chart, Swatch } from "./Chart.tsx";

const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8];

function Figure({ result }: { result: Average | null | undefined }) {
  if (!result) return <td class="faint">{result === null ? "–" : ""}</td>;
  if (result.exact) return <td>{result.average.toFixed(2)}</td>;
  return (
    <td title={`A sample of ${number(result.games)} games`}>
      ≈{result.average.toFixed(2)} {result.ci95 != null && <small>±{result.ci95.toFixed(2)}</small>}
    </td>
  );
}

export function Compare() {
  const store = useStore();
  const { strategies, distinct } = store.state.compare;
  const all = store.catalogue.strategies.map((strategy, style) => ({ ...strategy, style }));
  const chosen = all.filter(({ name }) => strategies.includes(name));

  // Null stands for a game that is too large for the strategy.
  const [results, setResults] = useState<Record<string, Average | null>>({});
  const keyOf = (strategy: string, length: number) => `${strategy} ${length} ${distinct}`;
  const points = LENGTHS.flatMap((length) =>
    chosen.map(({ name }) => ({ strategy: name, length, distinct })),
  );
  const open = points.filter(({ strategy, length }) => !(keyOf(strategy, length) in results));
  const [next = null] = open;
  const work = useAnswer("average", "", next);

  useLayoutEffect(() => {
    if (next && work.answer !== undefined)
      setResults({ ...results, [keyOf(next.strategy, next.length)]: work.answer });
  }, [work.answer]);

  const lines = chosen.map((strategy) => ({
    ...strategy,
    results: LENGTHS.map((length) => results[keyOf(strategy.name, length)]),
  }));

  function choose(name: string, checked: boolean) {
    store.adjust("compare", {
      strategies: checked ? [...strategies, name] : strategies.filter((one) => one !== name),
    });
  }

  return (
    <div class="columns wide-first">
      <section class="card stack">
        <h2>Average guesses to find a secret of the digits 0 to 9</h2>
        <Chart lengths={LENGTHS} lines={lines} />
        <div class="working">
          <span role="status">
            {work.error ??
              (next ? (work.status === "stopped" ? "Stopped." : "Playing games…") : "All games were played.")}
            <progress
              aria-label="Games played"
              max={points.length || 1}
              value={points.length - open.length}
            />
          </span>
          {next && (
            <button type="button" onClick={work.status === "working" ? work.stop : work.retry}>
              {work.status === "working" ? "Stop" : "Go on"}
            </button>
          )}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
        <section class="scroller" tabIndex={0} aria-label="The averages">
          <table class="figures">
            <thead>
              <tr>
                <th scope="col">Digits</th>
                {lines.map(({ name }) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {LENGTHS.map((length, at) => (
                <tr key={length}>
                  <th scope="row">{length}</th>
                  {lines.map((line) => (
                    <Figure key={line.name} result={line.results[at]} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        <small>
          A plain figure is exact: every secret was played. “≈” marks a sample, and “±” its 95% interval. “–”
          marks a game that is too large for the strategy here.
        </small>
      </section>
      <section class="card">
        <h2>Strategies</h2>
        {all.map(({ name, summary, style }) => (
          <Check key={name} checked={strategies.includes(name)} onChange={(checked) => choose(name, checked)}>
            <strong>{name}</strong> <Swatch style={style} />
            <small class="block">{sentence(summary)}</small>
          </Check>
        ))}
        <h2>Rules</h2>
        <Check checked={distinct} onChange={(checked) => store.adjust("compare", { distinct: checked })}>
          No digit appears twice in a code
        </Check>
      </section>
    </div>
  );
}
