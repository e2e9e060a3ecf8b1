import {
  checked,
  isOnGrid,
  type Layout,
  layoutProblem,
  placementSchema,
  type Rules,
  type Square,
  sameSquare,
  squareName,
  type View,
} from "@flotilla/engine";
import * as v from "valibot";
import { Fault } from "./fault.ts";

const coordinate = v.pipe(v.number(), v.integer());
const squareEntries = { row: coordinate, col: coordinate };
const shotReply = v.object(squareEntries);
const layoutReply = v.object({ ships: v.array(placementSchema(squareEntries)) });

function parseReply<Reply>(schema: v.GenericSchema<unknown, Reply>, reply: unknown, asked: string): Reply {
  try {
    return checked(schema, reply);
  } catch (error) {
    throw new Fault("malformed", `Its reply to "${asked}" is wrong: ${(error as Error).message}`);
  }
}

/** Returns the layout in an external player's reply. Throws a `Fault` unless it is legal. */
export function legalLayout(rules: Rules, reply: unknown): Layout {
  const { ships } = parseReply(layoutReply, reply, "place");
  const problem = layoutProblem(rules, ships);
  if (problem) throw new Fault("illegal-layout", problem);
  return ships;
}

export function legalShot({ rules, shots, pending }: View, reply: unknown): Square {
  const square = parseReply(shotReply, reply, "shoot");
  if (!isOnGrid(rules, square))
    throw new Fault("malformed", `It fired off the board: ${JSON.stringify(square)}.`);
  if ([...shots, ...pending].some((earlier) => sameSquare(earlier, square)))
    throw new Fault("repeated-shot", `It fired at ${squareName(square)} again.`);
  return square;
}
