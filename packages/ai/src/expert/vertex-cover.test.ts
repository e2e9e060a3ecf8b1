import { hullsOf, slotsOf } from "@flotilla/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { VertexCover } from "./vertex-cover.ts";

const grid = { rows: 3, cols: 4 };
const cells = [...Array(12).keys()];

test("a cell is a member just when some minimum cover has it", () => {
  fc.assert(
    fc.property(fc.subarray([...slotsOf(grid, hullsOf({ fleet: [2] })[0])]), (edges) => {
      const has = (set, cell) => (set >> cell) & 1;
      const size = (set) => cells.filter((cell) => has(set, cell)).length;
      const covers = [...Array(1 << 12).keys()].filter((set) =>
        edges.every((edge) => edge.cells.some((cell) => has(set, cell))),
      );
      const least = Math.min(...covers.map(size));
      const union = covers.filter((set) => size(set) === least).reduce((all, set) => all | set);

      const cover = new VertexCover(cells.length);
      cover.update(edges);
      expect([...cover.members]).toEqual(cells.map((cell) => has(union, cell)));
    }),
    { seed: 6 },
  );
});
