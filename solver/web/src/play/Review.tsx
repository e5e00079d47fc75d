import type { Game, Review as Reviewed, Row } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Working } from "../parts/controls.tsx";
import { ClueCells, Pegs } from "../parts/Pegs.tsx";
import { counted, sentence, shortCount } from "../parts/words.ts";
import { useStore } from "../state/store.ts";

function Judgement({ game, row }: { game: Game; row: Reviewed["rows"][number] }) {
  const { cost, candidate, bulls } = row;
  if (bulls === game.length) return <>This guess won.</>;
  const impossible = candidate ? "" : "It could not be the secret. ";
  if (!cost) return <>{impossible}</>;
  if (cost.guesses < 0.005)
    return (
      <>
        {impossible}
        {cost.exact ? "No guess was better." : "No better guess was found."}
      </>
    );
  return (
    <>
      {impossible}It cost {cost.exact ? "" : "about "}
      {cost.guesses.toFixed(2)} guesses. Better: <Pegs game={game} of={cost.best} size="small" />
    </>
  );
}

export function Review({ turns, hints }: { turns: Row[]; hints: number }) {
  const { game } = useStore();
  const review = useAnswer("review", game.rules, { clues: turns });
  const { rows = [], verdict } = review.answer ?? {};
  return (
    <section class="card stack" aria-label="Review">
      <h2>How it went</h2>
      <Working on={review} doing="Going through your game" />
      {verdict && <p>{sentence(verdict.text)}</p>}
      {hints > 0 && <p>You took {counted(hints, "hint")}.</p>}
      {rows.length > 0 && (
        <ol class="lines framed">
          {rows.map((row, at) => (
            <li key={at}>
              <div class="line">
                <ClueCells game={game} clue={row} number={at + 1} />
                <span class="left">
                  {shortCount(row)} <small>left</small>
                </span>
              </div>
              <p class="remark">
                <Judgement game={game} row={row} />
              </p>
            </li>
          ))}
        </ol>
      )}
      {rows.some((row) => row.cost) && (
        <small>The cost is how many more guesses the game takes on average than after the best guess.</small>
      )}
    </section>
  );
}
