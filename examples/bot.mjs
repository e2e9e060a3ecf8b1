// A Battleship bot that speaks the protocol itself: it sweeps the diagonals, and follows up each hit.
import { createInterface } from "node:readline";

const reply = (message) => console.log(JSON.stringify(message));

/** Packs the ships into every other row, which is legal even where they may not touch. */
function place({ cols, fleet }) {
  const nextCol = [];
  return fleet.map((length) => {
    let line = 0;
    while ((nextCol[line] ?? 0) + length > cols && nextCol[line]) line++;
    const col = nextCol[line] ?? 0;
    nextCol[line] = col + length + 1;
    return { row: 2 * line, col, direction: "across" };
  });
}

let rules;
let untried;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "game") {
    rules = message.rules;
    untried = Array.from({ length: rules.rows * rules.cols }, (_, cell) => ({
      row: Math.floor(cell / rules.cols),
      col: cell % rules.cols,
    }));
    untried.sort((a, b) => ((a.row + a.col) % 3) - ((b.row + b.col) % 3));
  } else if (message.type === "place") {
    reply({ ships: place(rules) });
  } else if (message.type === "shoot") {
    reply(untried.shift());
  } else if (message.type === "result" && message.outcome === "hit") {
    const isBeside = ({ row, col }) => Math.abs(row - message.row) + Math.abs(col - message.col) === 1;
    untried.sort((a, b) => isBeside(b) - isBeside(a));
  }
}
