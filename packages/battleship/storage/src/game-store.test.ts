import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EMPTY_MEMORY, gamesRemembered } from "@flotilla/ai";
import { makeRules } from "@flotilla/engine";
import { INLINE_AI, newTable, seatsAgainst, startLocalSession } from "@flotilla/session";
import { afterEach, describe, expect, test, vi } from "vitest";
import { browserStore, listGames } from "./browser/index.ts";
import { fileStore, SaveFile } from "./files/index.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

/** Each gives a store for a new session, the same session as a later visit finds it, and the number of games stored. */
const BACKENDS = {
  files() {
    const folder = mkdtempSync(join(tmpdir(), "store-"));
    vi.stubEnv("FLOTILLA_DATA", folder);
    cleanUp = () => rmSync(folder, { recursive: true });
    const games = () => readdirSync(folder).filter((name) => name.startsWith("game"));
    const latest = () => join(folder, games().sort((a, b) => b.length - a.length)[0]);
    return {
      store: fileStore(SaveFile.at(join(folder, "game.json")), () => {}),
      reopen: async () => fileStore((await SaveFile.open(latest())).file, () => {}),
      count: () => games().length,
    };
  },
  browser() {
    const entries = Object.create({
      getItem: (key) => entries[key] ?? null,
      setItem: (key, text) => Reflect.set(entries, key, text),
    });
    const globals = { localStorage: entries, navigator: {}, addEventListener() {}, removeEventListener() {} };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    const open = () => browserStore("one", () => {});
    return { store: open(), reopen: async () => open(), count: () => listGames().length };
  },
};

let cleanUp = () => {};
afterEach(() => {
  cleanUp();
  cleanUp = () => {};
});

const rules = makeRules({ rows: 3, cols: 3, fleet: [2] });
const layout = [{ row: 0, col: 0, direction: "across" }];
const hotSeat = { ...newTable(rules, "s", [{ name: "One" }, { name: "Two" }]), layouts: [layout, layout] };
const fire = (row, col) => ({ type: "fire", squares: [{ row, col }] });
const start = (state, store) =>
  startLocalSession(state, { store, aiWorker: INLINE_AI, notify: expect.unreachable }).table;

describe.each(Object.keys(BACKENDS))("a game store in %s", (name) => {
  test("has every move for the next visit", async () => {
    const { store, reopen } = BACKENDS[name]();
    start(hotSeat, store).act(0, fire(2, 2));
    expect((await reopen()).load().state).toMatchObject({ ...hotSeat, moves: [[{ row: 2, col: 2 }]] });
  });

  test("stores a rematch beside the game before it", async () => {
    const { store, reopen, count } = BACKENDS[name]();
    const table = start(hotSeat, store);
    table.act(0, { type: "resign" });
    for (const side of [0, 1]) table.act(side, { type: "rematch" });
    for (const side of [0, 1]) table.act(side, { type: "place", layout });
    expect([count(), (await reopen()).load().state.score]).toEqual([2, [0, 1]]);
  });

  test("never writes over a move that another visit has made", async () => {
    const { store, reopen } = BACKENDS[name]();
    const stale = start(hotSeat, store);
    const other = await reopen();
    start(other.load().state, other).act(0, fire(1, 1));
    stale.act(0, fire(2, 2));
    expect(other.load().state.moves).toEqual([[{ row: 1, col: 1 }]]);
  });

  test("starts with an empty memory, and adds each finished game to it once", async () => {
    const { store, reopen } = BACKENDS[name]();
    expect(store.loadMemory()).toEqual(EMPTY_MEMORY);
    const seats = seatsAgainst("expert", store.loadMemory);
    const table = start({ ...hotSeat, seats }, store);
    table.act(0, { type: "resign" });
    table.act(0, { type: "rematch" });
    const later = await reopen();
    await vi.waitFor(() => expect(gamesRemembered(later.loadMemory(), rules)).toBe(1));
  });
});
