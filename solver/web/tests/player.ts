// A person at the page. Every test also fails if the page throws, logs an error or uses the network.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { pageAddress } from "../tools/programs.mjs";

export { expect };

export const RIDDLE = `682: one number is correct and well placed
614: one number is correct but wrongly placed
206: two numbers are correct but wrongly placed
738: nothing is correct
780: one number is correct but wrongly placed`;

export class Player {
  readonly page: Page;
  readonly rows: Locator;
  readonly summary: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.rows = page.locator(".board").first().locator(".line");
    this.summary = page.locator(".summary").first();
    this.dialog = page.getByRole("dialog");
  }

  async open(hash = "") {
    await this.page.goto(pageAddress + hash);
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async tap(name: string | RegExp, within?: Locator) {
    await this.button(name, within).click();
  }

  async select(name: string, within: Page | Locator = this.page) {
    await within.getByRole("radio", { name, exact: true }).check();
  }

  async chooseGame(title: string) {
    await this.page.locator(".game-name").click();
    await this.tap(new RegExp(`^${title}`), this.dialog);
  }

  async openRules() {
    await this.page.locator(".game-name").click();
    await this.select("Your own rules");
  }

  async setRules(length: number, symbols: string) {
    await this.openRules();
    const places = Number(await this.dialog.locator("output").textContent());
    for (let taps = Math.abs(length - places); taps > 0; taps--) {
      await this.tap(length > places ? "More places" : "Fewer places");
    }
    await this.dialog.getByRole("textbox").fill(symbols);
    await this.tap("Use these rules");
    await expect(this.dialog).toBeHidden();
  }

  async paste(text: string) {
    await this.tap("Paste");
    await this.dialog.getByRole("textbox").fill(text);
  }

  async fillBoard(text: string) {
    await this.paste(text);
    await this.tap(/Fill the board|Use these words/);
  }

  /** Symbols have spaces between them if their names are long. */
  async enter(code: string, within: Page | Locator = this.page) {
    for (const symbol of code.includes(" ") ? code.split(" ") : code) {
      await this.tap(symbol, within.getByRole("toolbar", { name: "Symbols" }));
    }
  }

  async score(...numbers: (number | "not told")[]) {
    for (const [at, value] of numbers.entries())
      await this.select(`${value}`, this.page.locator(".numbers").nth(at));
  }

  async addRow(code: string, ...score: (number | "not told")[]) {
    await this.enter(code);
    await this.score(...score);
    await this.tap("Add row");
  }

  /** The symbols in the editor, once every place has one. */
  async guess(): Promise<string[]> {
    const places = this.page.locator(".slots button");
    await expect(places.last()).not.toHaveAccessibleName(/empty/);
    const names = await places.evaluateAll((all) => all.map((place) => place.ariaLabel ?? ""));
    return names.map((name) => name.replace(/^Place \d+: /, ""));
  }

  /** The address, once it holds the last change. */
  async address(): Promise<string> {
    await this.page.evaluate(() => bullcow.link());
    return this.page.evaluate(() => location.href);
  }
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    const player = new Player(page);
    await player.open();
    await expect(player.summary).toContainText("1,296 codes fit");
    await use(player);
    expect(faults).toEqual([]);
  },
});
