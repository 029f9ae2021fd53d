// Every program of ../programs, checked on the page.
import { BUGGY, checkOnPage, INPUTS, RIGHT } from "../programs/index.mjs";
import { expect, input, link, press, test } from "./fixtures.mjs";

for (const puzzle of Object.keys(INPUTS)) {
  for (const language of ["JavaScript", "Python"]) {
    const isWanted = (program) => program.puzzle === puzzle && program.language === language;

    test(`${puzzle}, ${language}: right programs pass, and each bug is found and named`, async ({ page, site }) => {
      test.setTimeout(300_000);
      await site(link(puzzle, INPUTS[puzzle]));
      await press(page, "Your program");
      for (const { name, source } of RIGHT.filter(isWanted)) {
        const { status, verdict } = await checkOnPage(page, source);
        expect(status, name).toBe("passed");
        expect(verdict, name).toMatch(/^Passed: it gave the right answer on all \d+ inputs tried/);
        if (["packed", "keyToKey"].includes(name)) continue;
        await expect(page.locator(".finding"), name).toContainText("Its answer on this input is right.");
      }
      for (const { name, source, fault } of BUGGY.filter(isWanted)) {
        await input(page).fill(INPUTS[puzzle]);
        const found = await checkOnPage(page, source);
        expect(found.verdict, name).toMatch(/On .* yours (gives|was stopped|throws).*, the answer is /);
        expect(found.status, name).toBe(found.verdict.includes("yours was stopped") ? "stopped" : "failed");
        if (fault instanceof RegExp) expect(found.fault, name).toMatch(fault);
        else expect(found.verdict, name).toContain(fault);
        expect(found.verdict.includes("visit("), name).toBe(String(fault).includes("visit("));
        if (puzzle === "maze") expect(found.input.replaceAll("\n", "").length, name).toBeLessThanOrEqual(13);
      }
    });
  }
}
