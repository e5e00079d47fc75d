import { expect, test } from "./player.ts";

test("the example steps back, and ends with every count at 0", async ({ player, page }) => {
  await player.tap("Learn");
  await expect(page.locator(".monitors tbody td")).toHaveCount(24);
  const seen = new Set<string | null>();
  for (let steps = Number(await page.getByRole("slider").getAttribute("max")); steps > 0; steps--) {
    await player.tap("Next step");
    seen.add(await page.locator(".story p").getAttribute("class"));
  }
  expect([...seen].sort()).toEqual(["back", "bad", "good"]);
  await expect(page.locator(".story")).toContainText("Found it");
  expect(new Set(await page.locator(".needs strong").allTextContents())).toEqual(new Set("0"));
  await expect(page.locator(".picked")).toHaveCount(4);
});

test("the search on my own board runs by itself to the guess of monitors", async ({ player, page }) => {
  await player.addRow("red green blue yellow", 2, 1);
  await page.getByRole("combobox").selectOption("monitors");
  const guess = await player.guess();
  await player.tap("Learn");
  await player.select("My board");
  await expect(page.locator(".needs > li")).toHaveCount(1);
  await player.tap("Run");
  await expect(page.locator(".story").getByRole("img")).toHaveAccessibleName(guess.join(" "));
});

test("the chart fills in, stops and goes on", async ({ player, page }) => {
  await player.tap("Learn");
  await player.select("Compare strategies");
  await expect(page.locator(".figures tbody td").first()).toHaveText("5.50");
  await player.tap("Stop");
  await expect(page.locator(".working")).toContainText("Stopped");
  await expect(page.locator(".figures tbody td").last()).toBeEmpty();
  await player.tap("Go on");
  await page.getByRole("checkbox", { name: /^best/ }).uncheck();
  await page.getByRole("checkbox", { name: /^random/ }).uncheck();
  await page.getByRole("checkbox", { name: "No digit appears twice" }).check();
  await expect(page.locator(".working")).toContainText("All games were played");
  await expect(page.locator(".chart .series path")).toHaveCount(8);
  await expect(page.locator(".figures tbody td").nth(3)).toHaveText("5.56");
  await expect(page.locator(".figures tbody td").last()).toHaveText(/^≈.*±/);
});
