import { expect, type Player, test } from "./player.ts";

// The page draws a secret with Math.random, so this makes every run play the same games.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let draws = 0;
    Math.random = () => ++draws / 1000;
  }),
);

async function followHints(player: Player) {
  for (let turn = 1; turn <= 8; turn++) {
    await player.tap("Hint");
    await player.guess();
    await player.tap("Guess");
    await expect(player.rows).toHaveCount(turn);
    for (const board of await player.page.locator(".board").all())
      await expect(board.locator(".line")).toHaveCount(turn);
    if (await player.button("Play again").isVisible()) return turn;
  }
  throw new Error("the hints did not end the game");
}

test("hints lead to the secret, and a review follows", async ({ player, page }) => {
  await player.tap("Play");
  const turns = await followHints(player);
  await expect(player.summary).toContainText(`You found it in ${turns} guess`);
  const review = page.getByRole("region", { name: "Review" });
  await expect(review.locator("li")).toHaveCount(turns);
  await expect(review).toContainText(/\bpar\b/i);
  await expect(review).toContainText(`You took ${turns} hint`);
  await player.tap("Play again");
  await expect(player.rows).toHaveCount(0);
});

test("a guess that breaks the rules costs no turn", async ({ player, page }) => {
  await player.chooseGame("Bulls and Cows");
  await player.tap("Play");
  await player.enter("1123");
  await player.tap("Guess");
  await expect(page.getByRole("alert")).toContainText("repeats");
  await expect(player.rows).toHaveCount(0);
});

for (const strength of ["Easy", "Strong"]) {
  test(`a duel at the strength ${strength} goes turn by turn to the right result`, async ({
    player,
    page,
  }) => {
    await player.tap("Play");
    await player.select("Duel the solver");
    await player.enter("blue orange orange red");
    await player.select(strength);
    await player.tap("Start the duel");
    await followHints(player);
    const [you, solver] = await Promise.all(
      (await page.locator(".board").all()).map((board) =>
        board.getByRole("img", { name: /^4 in the right/ }).count(),
      ),
    );
    await expect(player.summary).toContainText(you && solver ? "draw" : you ? "You won" : "The solver won");
    const solverRows = page.locator(".board").last().locator(".line");
    await expect(solverRows.getByRole("img", { name: "blue orange orange red" })).toHaveCount(solver ?? 0);
  });
}
