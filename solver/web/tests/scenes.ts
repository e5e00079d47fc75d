// The states of the page that access.spec.ts checks.

import { expect, type Player, RIDDLE } from "./player.ts";

export const SCENES: Record<string, (player: Player) => Promise<unknown>> = {
  first: (player) => player.guess(),
  async midgame(player) {
    await player.fillBoard("rrgb 1 1\nrgyo 0 2");
    await expect(player.rows.last()).toContainText("left");
    await player.guess();
  },
  async slip(player) {
    await player.chooseGame("Number baseball");
    await player.fillBoard("without 9\n123 1 1\n134 0 0");
    await expect(player.page.locator(".suspect")).toBeVisible();
  },
  async large(player) {
    await player.setRules(8, "red,green,blue,yellow,orange,purple,white,black,pink,teal,gold,blank");
    await player.guess();
    await player.score(1, 3);
    await player.tap("Add row");
    await expect(player.rows).toContainText("left");
    await player.guess();
  },
  async words(player) {
    await player.fillBoard("quick brown foxes jumps wheat glaze vivid crane slate plumb fjord nymph");
    await player.guess();
  },
  games: (player) => player.page.locator(".game-name").click(),
  rules: (player) => player.openRules(),
  async riddle(player) {
    await player.paste(RIDDLE);
    await expect(player.button("Fill the board")).toBeEnabled();
  },
  async fact(player) {
    await player.tap("Add a fact");
    await player.enter("red blue", player.dialog);
  },
  async duel(player) {
    await player.tap("Play");
    await player.select("Duel the solver");
    await player.tap("Pick one for me");
    await player.guess();
  },
  async review(player) {
    await SCENES.duel?.(player);
    await player.tap("Start the duel");
    await expect(player.button("Hint")).toBeVisible();
    await player.enter("red red red green");
    await player.tap("Guess");
    await player.tap("Give up");
    await expect(player.page.getByRole("region", { name: "Review" }).locator("li")).toHaveCount(1);
  },
  async monitors(player) {
    await player.tap("Learn");
    await player.page.getByRole("slider").fill("7");
  },
  async compare(player) {
    await player.tap("Learn");
    await player.select("Compare strategies");
    await expect(player.page.locator(".figures tbody td").nth(11)).not.toBeEmpty();
    await player.tap("Stop");
  },
};
