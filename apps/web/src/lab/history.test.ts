import { expect, test } from "vitest";
import { redone, startHistory, undone, withChange } from "./history.ts";

const typed = (history, field, ...values) =>
  values.reduce((each, value) => withChange(each, value, field), history);

test("what is typed in one field is undone in one step", () => {
  const history = typed(typed(startHistory("0"), "attack", "1", "12"), "defense", "3", "34");
  expect([undone(history).present, undone(undone(history)).present]).toEqual(["12", "0"]);
  expect(redone(undone(history)).present).toBe("34");
});

test("a change after an undo is a step of its own, and leaves nothing to redo", () => {
  const history = typed(undone(typed(startHistory("0"), "attack", "1")), "attack", "2");
  expect([history.past, history.future]).toEqual([["0"], []]);
});
