import { makeRules } from "@flotilla/engine";
import { expect, test, vi } from "vitest";
import { INLINE_AI, newsWords, newTable, shipStatuses, startLocalSession, targetMarks } from "./index.ts";

const at = (row, col) => ({ row, col, direction: "across" });
const square = (row, col) => ({ row, col });

function hotSeat(
  changes,
  { hidden = [at(0, 0), at(2, 0)], store = { save() {} }, aiWorker = INLINE_AI } = {},
) {
  const rules = makeRules({ rows: 3, cols: 4, fleet: [2, 2], ...changes });
  const state = {
    ...newTable(rules, "s", [{ name: "One" }, { name: "Two" }]),
    layouts: [[at(0, 0), at(2, 0)], hidden],
  };
  const notices = [];
  const { session } = startLocalSession(state, {
    store,
    aiWorker,
    notify: (message) => notices.push(message),
  });
  const [one, two] = session.settings.seats.map((seat) => session.aimingAt(seat));
  return { session, one, two, notices };
}

test("a single shot is fired at once, and one that would be wasted costs nothing", async () => {
  const { one, two } = hotSeat({ touching: false });
  await one.choose(square(0, 0));
  await expect(one.choose(square(0, 1))).rejects.toThrow("Wait for Two");
  await two.choose(square(1, 3));
  await expect(one.choose(square(0, 0))).rejects.toThrow("already fired at A0: a hit");
  await expect(one.choose(square(1, 1))).rejects.toThrow("would touch");
  expect(one.seat.view.shotsDue).toBe(1);
});

test("a salvo's picks can be taken back, and a bad one among several adds none", async () => {
  const { one } = hotSeat({ salvoSize: 2 });
  for (const col of [0, 1, 0]) await one.choose(square(1, col));
  expect(() => one.pick(square(0, 0), square(0, 1))).toThrow("only 2 shots");
  expect([one.picked, one.isReady]).toEqual([[square(1, 1)], false]);
  one.pick((await one.askHint()).best);
  await one.fire();
  expect(one.seat.view.shots).toHaveLength(2);
});

test("a heat map from before the last shot is never shown", async () => {
  const { one } = hotSeat({ turn: "streak" });
  await one.toggleHeat();
  expect(one.heat.chances[0]).toBeLessThan(1);
  await one.choose(square(0, 0));
  expect(one.heat).toBeUndefined();
  await vi.waitFor(() => expect(one.heat.chances[0]).toBe(1));
});

test("a heat map that can't be had goes off, and one more press asks for it again", async () => {
  const shipChances = vi.fn(INLINE_AI.shipChances).mockRejectedValueOnce(new Error("The AI didn't load."));
  const { one } = hotSeat({}, { aiWorker: { ...INLINE_AI, shipChances } });
  await expect(one.toggleHeat()).rejects.toThrow("didn't load");
  expect(one.showsHeat).toBe(false);
  await one.toggleHeat();
  expect(one.heat.chances).toHaveLength(12);
});

test("under unnamed feedback, nothing that a player is shown tells which ship sank", async () => {
  const shown = [];
  for (const hidden of [
    [at(0, 0), at(2, 0)],
    [at(2, 0), at(0, 0)],
  ]) {
    const { one } = hotSeat({ feedback: "unnamed", turn: "streak" }, { hidden });
    for (const col of [0, 1]) await one.choose(square(0, col));
    const { view } = one.seat;
    shown.push([view, newsWords(view), targetMarks(view), shipStatuses(view, "enemy")]);
  }
  expect(shown[0]).toEqual(shown[1]);
  expect(shown[0][1]).toEqual(["You fired at A0: hit; A1: hit and sank a ship."]);
});

test("every move is stored, and a failing store is reported once and tried again", async () => {
  const save = vi.fn().mockImplementation(() => {
    throw new Error("The disk is full.");
  });
  const { one, two, notices } = hotSeat({}, { store: { save } });
  await one.choose(square(1, 1));
  save.mockReset();
  await two.choose(square(1, 1));
  expect(notices).toEqual([
    "The game is NOT being saved. The disk is full.",
    "The game is being saved again.",
  ]);
  expect(save).toHaveBeenLastCalledWith(
    expect.objectContaining({ state: expect.objectContaining({ moves: Array(2).fill([square(1, 1)]) }) }),
  );
});

test("a review steps within one player's shots, and a rematch starts afresh", async () => {
  const { session, one, two } = hotSeat({ turn: "streak" });
  for (const [aiming, row, col] of [
    [one, 0, 0],
    [one, 1, 3],
    [two, 1, 0],
  ])
    await aiming.choose(square(row, col));
  await two.seat.act({ type: "resign" });
  const reviewing = await session.review(one.seat.view.end.record, one.seat);
  reviewing.step(10);
  expect([reviewing.shot.number, reviewing.marks[7]]).toEqual([2, "miss"]);
  reviewing.switchPlayer();
  expect(reviewing.shot).toMatchObject({ side: 1, number: 1 });
  await session.offerRematch();
  expect(session.aimingAt(one.seat)).not.toBe(one);
});
