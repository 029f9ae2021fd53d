// The steps that the tests of the panel for a program share.
import { checkOnPage, OWN_INPUTS } from "../programs/index.mjs";
import { expect, input, link, press } from "./fixtures.mjs";

export const program = (page) => page.getByLabel("Program", { exact: true });

export async function openPanel(page, site, puzzle, rest) {
  await site(link(puzzle, OWN_INPUTS[puzzle], rest));
  await press(page, "Your program");
  await expect(program(page)).toBeVisible();
}

/** Each program comes with its name, its verdict, that verdict's text, and perhaps its own input and its fault. */
export async function expectVerdicts(page, puzzle, programs) {
  for (const [name, source, status, sentence, { input: own = OWN_INPUTS[puzzle], fault } = {}] of programs) {
    await input(page).fill(own);
    const found = await checkOnPage(page, source);
    expect.soft(found.verdict, name).toMatch(sentence);
    expect.soft(found.status, name).toBe(status);
    if (fault) expect.soft(found.fault, name).toMatch(fault);
    if (status === "unjudged")
      expect.soft([found.input, /the answer is/.test(found.verdict)], name).toEqual([own, false]);
  }
}
