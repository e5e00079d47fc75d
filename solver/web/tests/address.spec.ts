import { gunzipSync, gzipSync } from "node:zlib";
import { expect, Player, test } from "./player.ts";

const unpack = (address: string) =>
  gunzipSync(Buffer.from(address.split("/").at(-1) ?? "", "base64url")).toString();
const pack = (text: string) => `#solve/${gzipSync(text).toString("base64url")}`;

test("reload, Back and a link bring the game back, with a half-entered row", async ({
  player,
  page,
  context,
}) => {
  await player.chooseGame("Bulls and Cows");
  await player.addRow("0123", 1, 1);
  await player.addRow("4567", 0, 1);
  await player.enter("89");
  await player.score(2);
  const address = await player.address();

  const friend = new Player(await context.newPage());
  await friend.page.goto(address);
  await page.reload();
  for (const one of [player, friend]) {
    await expect(one.rows).toContainText(["720 left", "288 left"]);
    await expect(one.button("Place 2: 9")).toBeVisible();
    await expect(one.page.locator("[name=bulls]").nth(2)).toBeChecked();
  }

  await page.goBack();
  await expect(player.rows).toHaveCount(1);
  await page.goForward();
  await expect(player.rows).toHaveCount(2);
});

test("another screen loses nothing, and another game can be undone", async ({ player }) => {
  await player.addRow("red red green green", 0, 3);
  await player.tap("Play");
  await player.tap("Solve");
  await expect(player.rows).toHaveCount(1);
  await player.chooseGame("Number baseball");
  await expect(player.summary).toContainText("504 codes fit");
  await player.tap("Undo");
  await expect(player.summary).toContainText("16 codes fit");
});

test("a link to a game of Play keeps the secret, and does not show it", async ({ player, page }) => {
  await player.tap("Play");
  await player.enter("red red red red");
  await player.tap("Guess");
  await expect(player.rows).toHaveCount(1);
  const address = await player.address();
  const reveal = async () => {
    await player.tap("Give up");
    await expect(player.summary.getByRole("img")).not.toHaveAccessibleName(/unknown/);
    return player.summary.getByRole("img").getAttribute("aria-label");
  };
  const secret = await reveal();
  expect(address + unpack(address)).not.toContain(secret);

  await page.goto("about:blank");
  await page.goto(address);
  expect(await reveal()).toBe(secret);
});

test("a damaged link gets a message, and a board that works", async ({ player, page }) => {
  await player.addRow("red red green green", 0, 3);
  const address = await player.address();
  const hash = address.slice(address.indexOf("#"));
  const damaged = [
    hash.slice(0, -9),
    hash.slice(0, 60) + (hash[60] === "A" ? "B" : "A") + hash.slice(61),
    "#solve/%%",
    "#nonsense",
    pack("[]"),
    pack(unpack(address).replace("red red green green", "red red green mauve")),
    pack(unpack(address).replace('length\\":4', 'length\\":99')),
  ];
  for (const link of damaged) {
    await page.goto("about:blank");
    await player.open(link);
    await expect(page.locator(".notice"), link).toContainText("This link is damaged");
    await expect(player.summary).toContainText("1,296 codes fit");
  }
  await player.open(pack(unpack(address)));
  await expect(player.summary).toContainText("16 codes fit");
});
