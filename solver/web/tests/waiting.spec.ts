// Slow work is made by holding a worker's messages back, so that nothing here depends on speed.

import type { Page } from "@playwright/test";
import { expect, Player, test } from "./player.ts";

declare global {
  /** Sends the question on, and resolves once the page has had its answer. */
  var release: () => Promise<unknown>;
}

/** Keeps the next question on this topic from its worker, until release(). */
function hold(page: Page, topic: string) {
  return page.evaluate((heldTopic) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.topic !== heldTopic) return post.call(this, message);
      Worker.prototype.postMessage = post;
      globalThis.release = () => {
        post.call(this, message);
        return new Promise((resolve) => this.addEventListener("message", resolve));
      };
    };
  }, topic);
}

test("long work shows progress, can be stopped, and leaves the board usable", async ({ player, page }) => {
  await hold(page, "next");
  await player.addRow("red red green green", 0, 0);
  await expect(page.getByRole("progressbar", { name: "Looking for a guess" })).toBeVisible();
  await expect(player.summary).toContainText("256 codes fit");
  const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await player.tap("Stop");
  await closed;
  await player.tap("Try again");
  expect(await player.guess()).toHaveLength(4);
});

test("a late suggestion replaces no pegs that were entered meanwhile", async ({ player, page }) => {
  await hold(page, "next");
  await player.addRow("red red green green", 0, 0);
  await player.enter("red red red");
  await page.evaluate(() => release());
  await expect(player.button("Use the suggestion")).toBeVisible();
  await expect(player.button("Place 3: red")).toBeVisible();
  await expect(player.button("Place 4: empty")).toBeVisible();
});

test("a late answer does not land on a changed board", async ({ player, page }) => {
  // With the clock stopped, the worker that was given up lives on, and does answer.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hold(page, "position");
  await player.addRow("red red green green", 0, 0);
  await player.addRow("blue blue yellow yellow", 0, 0);
  await expect(player.summary).toContainText("16 codes fit");
  await page.evaluate(() => release());
  expect(await player.summary.textContent()).toContain("16 codes fit");
  await expect(player.rows).toContainText(["256 left", "16 left"]);
});

test("a browser without WebAssembly SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await new Player(page).open();
  await expect(page.getByRole("status")).toContainText("WebAssembly with SIMD");
});
