import { CLASSIC, PRESETS } from "@flotilla/engine";
import { expect, test } from "vitest";
import { RulesForm } from "./rules-form.ts";

test.each(Object.keys(PRESETS))("the %s preset comes back as itself", (preset) => {
  const form = new RulesForm(CLASSIC);
  form.set("Rules", preset);
  expect([form.rules, form.fields[0].value]).toEqual([PRESETS[preset], preset]);
});

test("settings combine, and a bad one gets its cause until it is mended", () => {
  const form = new RulesForm(PRESETS.hasbro);
  form.set("Turn", "salvo of 3");
  form.set("Fleet", "x./.x");
  expect([form.rules, form.problem]).toEqual([undefined, expect.stringContaining("in pieces")]);
  form.set("Fleet", "xx/.x, 4");
  form.set("Size", "3");
  expect(form.problem).toContain("does not fit");
  form.set("Size", "3x5");
  expect(form.rules).toMatchObject({
    rows: 3,
    cols: 5,
    shapes: ["xx/.x", null],
    salvoSize: 3,
    feedback: "every-hit",
  });
});
