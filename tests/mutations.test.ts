import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_INS, gradeShots, posterior } from "../packages/battleship/ai/src/index.ts";
import { serveStrategy } from "../packages/battleship/arena/src/bots/index.ts";
import { parseCheckpoint, serveEnvironment } from "../packages/battleship/arena/src/index.ts";
import {
  CLASSIC,
  formatFleet,
  layoutProblem,
  makeRules,
  parseBoard,
  parseFleet,
  parsePosition,
  parseRecord,
  RuleError,
  squaresOf,
} from "../packages/battleship/engine/src/index.ts";
import { inviteLink, NetError, parseLink } from "../packages/battleship/net/src/client/index.ts";
import { clientMessageSchema, parseMessage } from "../packages/battleship/net/src/protocol.ts";
import { makeSavedGame, parseSavedGame } from "../packages/battleship/session/src/index.ts";
import {
  changeRosters,
  FleetError,
  makeRoster,
  parseRoster,
  sweepOdds,
} from "../packages/fleet/src/index.ts";
import { inProject } from "./helpers.ts";

const sample = (path) => readFileSync(inProject(path), "utf8");
const PIECES = [...'019-.,;"{}[]: \t\n\0oSéx/%=#', "", "", "null", "1e999", "true", "__proto__"];

/** Texts a few slips away from a valid one. */
const slipsOf = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(2), fc.constantFrom(...PIECES)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((result, [at, cut, piece]) => result.slice(0, at) + piece + result.slice(at + cut), text),
    );

const roster = sample("rebel.txt").split("\n").slice(0, 5).join("\n");
const ships = parseRoster("name,type,attack,defense,count,cost\nDart,Fighter,5,9,3,2\nOx,Hauler,2,20,1,4");
const rosters = { imperial: ships, rebel: ships };
const checkpoint = sample("tests/samples/tournament-checkpoint-v1.json");
const botInput = [
  { type: "game", rules: { rows: 4, cols: 4, fleet: [3, 2] }, seed: "s" },
  { type: "result", row: 1, col: 1, outcome: "hit" },
  { type: "result", row: 1, col: 2, outcome: "sunk", ship: 1 },
  { type: "incoming", row: 3, col: 3 },
  ...["shoot", "end"].map((type) => ({ type })),
  { type: "game", rules: { rows: 4, cols: 4, fleet: [3, 2] }, seed: "t" },
  ...["place", "shoot"].map((type) => ({ type })),
];

/** For each reader: a valid text, and what must hold of any text that it accepts. */
const READERS = {
  roster: [
    roster,
    (text) => {
      const ships = parseRoster(text);
      if (!/"|^\s*#/m.test(text))
        expect(ships).toHaveLength(text.split("\n").filter((line) => /[^\s,;]/.test(line)).length);
    },
  ],
  "roster with counts and costs": [
    makeRoster(ships),
    (text) => expect(parseRoster(makeRoster(parseRoster(text)))).toEqual(parseRoster(text)),
  ],
  "fleet with shapes": [
    "4,xxx/.x.,xx/x.,2",
    (text) => {
      const rules = makeRules(parseFleet(text));
      expect(makeRules(parseFleet(formatFleet(rules)))).toEqual(rules);
      const squaresIn = (ship) => Number(ship) || ship.match(/x/g).length;
      expect(rules.fleet).toEqual(text.match(/[^\s,]+/g).map(squaresIn));
    },
  ],
  "--set": [
    "rebel:Dart:defense=85%",
    (text) => {
      const { imperial, rebel } = changeRosters(rosters, [text]);
      expect([imperial, rebel[1], { ...rebel[0], defense: 9 }]).toEqual([ships, ships[1], ships[0]]);
      const value = Number.parseFloat(text.split("=").at(-1));
      expect(rebel[0].defense).toBe(text.includes("%") ? Math.max(1, Math.round((9 * value) / 100)) : value);
    },
  ],
  "--vary": [
    "rebel:Ox:attack=2..4/2",
    (text) => {
      for (const { set, rebel, imperial, stalemate } of sweepOdds({ rosters, ships: 1 }, { vary: [text] })
        .points) {
        expect(set[0]).toMatch(/^rebel:Ox:attack=\d+$/);
        expect(rebel + imperial + stalemate).toBeCloseTo(1, 9);
      }
    },
  ],
  invitation: [
    `https://games.example.org:8443/play/#${"0f".repeat(16)}`,
    (text) => {
      const link = parseLink(text);
      expect(link.room ?? "0".repeat(32)).toMatch(/^[\da-f]{32}$/);
      expect(parseLink(inviteLink(link.server, link.room ?? "")).room).toBe(link.room);
    },
  ],
  "learner's input": [
    '{"type":"reset","games":2,"rules":{"rows":3,"cols":3,"fleet":[2]},"opponent":"parity"}\n{"type":"step","squares":[4,null]}',
    (text) => {
      const respond = serveEnvironment({ rules: CLASSIC, seed: "s" });
      for (const line of text.split("\n")) {
        const { error, games, answers = [] } = JSON.parse(respond(line));
        expect(error || games > 0 || answers.every(Number.isInteger)).toBeTruthy();
      }
    },
  ],
  "browser's game": [
    sample("packages/battleship/session/samples/kept-v1.json"),
    (text) => expect(parseSavedGame(makeSavedGame(parseSavedGame(text)))).toEqual(parseSavedGame(text)),
  ],
  board: [
    sample("examples/board.txt"),
    (text) => {
      const { layout } = parseBoard(text, CLASSIC);
      expect(layoutProblem(CLASSIC, layout)).toBeUndefined();
      const drawn = [...text.replace(/[\s,;]/g, "")];
      if (drawn.length !== 100) return;
      for (const [ship, placement] of layout.entries()) {
        for (const { row, col } of squaresOf(placement, CLASSIC.fleet[ship]))
          expect(drawn[10 * row + col]).not.toMatch(/[o0.-]/);
      }
    },
  ],
  position: [
    JSON.stringify({
      rules: { rows: 4, cols: 5, fleet: [3, 2] },
      shots: botInput.slice(1, 3).map(({ type: _, ...shot }) => shot),
    }),
    (text) =>
      expect(
        posterior(parsePosition(text))
          .probability.flat()
          .every((chance) => chance >= 0 && chance <= 1),
      ).toBe(true),
  ],
  "position with shapes": [
    JSON.stringify({
      rules: { rows: 4, cols: 4, fleet: [3, 2], shapes: ["xx/x.", null], feedback: "outline", salvoSize: 2 },
      shots: [
        { row: 1, col: 1, outcome: "hit" },
        { row: 1, col: 2, outcome: "sunk", ship: 1, squares: [1, 2].map((col) => ({ row: 1, col })) },
      ],
    }),
    (text) => expect(Number(posterior(parsePosition(text)).layouts)).toBeGreaterThan(0),
  ],
  save: [
    sample("packages/battleship/engine/samples/game-v1.json"),
    (text) => expect(gradeShots(parseRecord(text)).every(({ chance }) => chance >= 0)).toBe(true),
  ],
  checkpoint: [checkpoint, (text) => expect(parseCheckpoint(text)).toEqual(parseCheckpoint(checkpoint))],
  "bot's input": [
    botInput.map((message) => JSON.stringify(message)).join("\n"),
    async (text) => {
      const respond = serveStrategy(BUILT_INS.expert);
      for (const line of text.split("\n")) expect(`${await respond(line)}`).not.toMatch(/null|NaN/);
    },
  ],
  "network message": [
    JSON.stringify({
      v: 1,
      type: "act",
      id: 1,
      round: 1,
      move: 0,
      action: { type: "fire", squares: [{ row: 1, col: 2 }] },
    }),
    (text) =>
      expect(
        parseMessage(clientMessageSchema, text).action.squares.every(
          ({ row, col }) => row % 1 === 0 && col < 26,
        ),
      ).toBe(true),
  ],
};

test.each(Object.entries(READERS))(
  "a mutated %s is read rightly or refused with a reason",
  async (_, [valid, check]) => {
    await check(valid);
    await fc.assert(
      fc.asyncProperty(slipsOf(valid), async (text) => {
        try {
          await check(text);
        } catch (error) {
          if (![RuleError, FleetError, NetError].some((kind) => error instanceof kind)) throw error;
        }
      }),
      { seed: 8, numRuns: 3000 },
    );
  },
);
