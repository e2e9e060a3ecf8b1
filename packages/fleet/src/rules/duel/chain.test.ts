import { expect, test } from "vitest";
import { parseRoster } from "../../index.ts";
import { MarkovChain } from "./chain.ts";

test("ships that fall to any one hit share a state", () => {
  const imperial = parseRoster("A,Fighter,1,2\nB,Fighter,1,3\nC,Fighter,1,5\nD,Fighter,1,6");
  const rebel = parseRoster("E,Fighter,5,1\nF,Fighter,9,1\nG,Hauler,0,1");
  expect(new MarkovChain({ imperial, rebel }, 1).states.imperial).toBe(2);
});
