// Every screen, in light and dark: axe finds nothing, nothing sticks out, and a thumb can hit everything.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./player.ts";
import { SCENES } from "./scenes.ts";

/** The controls that are under 44 pixels high, or under 40 wide. A checkbox is hit by its label. */
function smallTargets(page: Page) {
  return page.locator("button, select, input, textarea").evaluateAll((controls) =>
    controls
      .map((control) => control.closest("label") ?? control)
      .filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return width < 40 || height < 43.9;
      })
      .map((target) => target.outerHTML),
  );
}

for (const [name, arrange] of Object.entries(SCENES)) {
  test(name, async ({ player, page, viewport }) => {
    await arrange(player);
    expect(await smallTargets(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport?.width);
    const all = await new AxeBuilder({ page }).setLegacyMode().analyze();
    await page.emulateMedia({ colorScheme: "dark" });
    const dark = await new AxeBuilder({ page }).setLegacyMode().withRules("color-contrast").analyze();
    const found = [...all.violations, ...dark.violations];
    expect(
      found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  });
}
