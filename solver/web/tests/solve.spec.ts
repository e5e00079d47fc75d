import { shortCount } from "../src/parts/words.ts";
import { expect, RIDDLE, test } from "./player.ts";

/** The plain definition of a score, to check the page against. */
function scoreOf(secret: string[], guess: string[]): [number, number] {
  const copies = (code: string[], symbol: string) => code.filter((one) => one === symbol).length;
  const bulls = guess.filter((symbol, place) => symbol === secret[place]).length;
  const shared = [...new Set(guess)].map((symbol) => Math.min(copies(secret, symbol), copies(guess, symbol)));
  return [bulls, shared.reduce((sum, count) => sum + count) - bulls];
}

test("the first screen suggests guesses that find a secret", async ({ player }) => {
  const secret = ["purple", "green", "purple", "red"];
  for (let turn = 1, bulls = 0; bulls < 4; turn++) {
    expect(turn).toBeLessThanOrEqual(6);
    const score = scoreOf(secret, await player.guess());
    [bulls] = score;
    await player.score(...score);
    await player.tap("Add row");
    await expect(player.rows).toHaveCount(turn);
  }
  await expect(player.summary).toContainText("Solved in");
  await expect(player.summary.getByRole("img")).toHaveAccessibleName(secret.join(" "));
});

test("a row tells what fits and what is certain, and can be changed or removed", async ({ player, page }) => {
  await player.addRow("red red green green", 0, 3);
  await expect(player.summary).toContainText("16 codes fit");
  await expect(player.rows).toContainText(["16 left"]);
  await expect(page.locator(".codes li")).toHaveCount(16);
  await expect(page.locator(".certain").getByRole("img")).toHaveAccessibleName("red green");

  await player.rows.click();
  await player.score(0, 0);
  await player.tap("Save");
  await expect(player.summary).toContainText("256 codes fit");

  await player.rows.click();
  await player.tap("Remove");
  await expect(player.summary).toContainText("1,296 codes fit");
  await player.tap("Undo");
  await expect(player.summary).toContainText("256 codes fit");
});

test("a guess that cannot be the secret is explained, and an unfinished row is refused", async ({
  player,
  page,
}) => {
  await player.addRow("red red green green", 0, 0);
  await player.enter("red blue");
  await player.tap("Add row");
  await expect(page.getByRole("alert")).toContainText("Fill every place");
  await player.enter("blue blue");
  await expect(page.locator(".editor")).toContainText("does not fit row 1");
  await player.tap("Add row");
  await expect(page.getByRole("alert")).toContainText("Tap the score");
  await player.score(3);
  await expect(page.locator("[name=cows]").nth(1)).toBeDisabled();
  await expect(page.locator("[name=cows]").nth(0)).toBeChecked();
});

test("facts and partial scores narrow the codes", async ({ player }) => {
  await player.chooseGame("Three-digit lock");
  await player.tap("Add a fact");
  await player.enter("79", player.dialog);
  await player.tap("Add fact");
  await expect(player.summary).toContainText("512 codes fit");

  await player.tap("Add a fact");
  await player.select("Places");
  await player.tap("Place 2: empty", player.dialog);
  await player.enter("3", player.dialog);
  await player.tap("Add fact");
  await expect(player.summary).toContainText("64 codes fit");

  await player.addRow("000", 1, "not told");
  await expect(player.summary).toContainText("14 codes fit");
  await player.addRow("112", "not told", "not told", 0);
  await expect(player.summary).toContainText("10 codes fit");

  await player.rows.first().click();
  await player.tap("Remove");
  await expect(player.summary).toContainText("14 codes fit");
});

test("a wrong score is marked, and one tap corrects it", async ({ player, page }) => {
  await player.chooseGame("Number baseball");
  await player.fillBoard("123 1 1\n134 0 0");
  await expect(player.summary).toContainText("No code fits");
  await expect(page.locator(".suspect")).toHaveCount(1);
  await page.locator(".suspect").getByRole("button", { name: "Change to" }).first().click();
  await expect(player.summary).toContainText(/\d codes fit/);
  await expect(page.locator(".suspect")).toHaveCount(0);
});

test("a mix-up in every row is undone with one tap", async ({ player }) => {
  await player.chooseGame("Bulls and Cows");
  const rows = ["0123", "4567", "1945", "9213", "8119", "9013", "3916"].map(
    (guess) => `${guess}:${scoreOf([..."9113"], [...guess])}`,
  );
  await player.fillBoard(rows.join("\n"));
  await expect(player.summary).toContainText("repeats a symbol");
  await player.tap("Yes, correct that");
  await expect(player.summary.getByRole("img")).toHaveAccessibleName("9 1 1 3");
});

test("a pasted riddle chooses its game, shows how it was read, and is solved", async ({ player, page }) => {
  await player.paste(RIDDLE);
  await expect(player.dialog.locator("li").nth(2)).toContainText("two numbers are correct");
  await expect(player.dialog.locator("li").nth(2).locator(".score")).toHaveAccessibleName(
    /^0 in the right.*2 in the/,
  );
  await player.tap("Fill the board");
  await expect(page.locator(".game-name")).toContainText("Three-digit lock");
  await expect(player.summary.getByRole("img")).toHaveAccessibleName("0 4 2");
});

test("a riddle with a word that is not understood is refused by that word", async ({ player }) => {
  await player.paste(RIDDLE.replace("wrongly", "wibbly"));
  await expect(player.dialog.getByRole("alert")).toContainText(/line 2.*wibbly/i);
  await expect(player.button("Fill the board")).toBeDisabled();
});

test("a pasted log that does not fit the chosen game says why the game changes", async ({ player }) => {
  await player.paste("RGBY 1 2\nRGBX 1 2");
  await expect(player.dialog).toContainText(/The game will change.*line 2.*'RGBX'/i);
});

test("a pasted list of words is a game", async ({ player, page }) => {
  await player.fillBoard("CAKE lake, make\nbike tile\ncat");
  await expect(player.summary).toContainText("5 codes fit");
  expect(["cake", "lake", "make", "bike", "tile"]).toContain((await player.guess()).join(""));
  await player.addRow("cake", 3, 0);
  await expect(page.locator(".codes li")).toHaveText(["lake", "make"]);
});

test("own rules take colours and a blank, and keep the rows that still make sense", async ({
  player,
  page,
}) => {
  await player.addRow("red red green green", 0, 0);
  await player.openRules();
  await player.tap("blank");
  await player.tap("black");
  await player.tap("Use these rules");
  await expect(player.summary).toContainText("1,296 codes fit");
  await expect(page.locator(".editor .keypad .peg")).toHaveText([..."RGBYOP-K"]);

  await player.openRules();
  await player.dialog.getByRole("textbox").fill("red,red");
  await expect(player.dialog.getByRole("alert")).toContainText("twice");
});

test("cows that were never told do not become 0 when the rules change", async ({ player }) => {
  await player.addRow("red red red green", 3, 0);
  for (const score of [/^3 in the right place$/, /^3 in the right place, any number/]) {
    await player.openRules();
    await player.dialog.getByRole("checkbox", { name: "only the right places" }).click();
    await player.tap("Use these rules");
    await expect(player.rows.locator(".score")).toHaveAccessibleName(score);
  }
});

test("a large count is never rounded up", () => {
  expect(shortCount({ count: 286_565, exact: false })).toBe("≥280K");
  expect(shortCount({ count: 9.99e20, exact: true })).toBe("≈9.9e20");
});

test("another strategy makes the suggestion", async ({ player, page }) => {
  await page.getByRole("combobox").selectOption("knuth");
  await expect.poll(() => player.guess()).toEqual(["red", "red", "green", "green"]);
});

test("the keyboard alone enters and changes rows", async ({ player, page }) => {
  await player.guess();
  await page.keyboard.type("rrgb");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("g03\n");
  await expect(player.summary).toContainText("16 codes fit");

  await player.rows.focus();
  await page.keyboard.press("Enter");
  await page.keyboard.type("00\n");
  await expect(player.summary).toContainText("256 codes fit");
  await expect(player.rows).toBeFocused();

  // Where digits are symbols, Enter accepts the suggestion and moves on to the score.
  await player.chooseGame("Bulls and Cows");
  await player.guess();
  await page.keyboard.type("456700\n");
  await expect(player.summary).toContainText("360 codes fit");
  await player.guess();
  await page.keyboard.type("\n11\n");
  await expect(player.rows).toHaveCount(2);
});

test("names and pasted text stay text", async ({ player, page }) => {
  await player.paste("<img src=x onerror=alert()> my game\n123 1 1");
  await expect(player.dialog.locator(".faint, .problem").first()).toContainText("<img src=x");
  await player.tap("Close");
  await player.setRules(2, "<b>,<i>,&amp");
  await player.addRow("<b> &amp", 0, 0);
  await expect(player.summary.getByRole("img")).toHaveAccessibleName("<i> <i>");
  await expect(page.locator("img, b")).toHaveCount(0);
});
