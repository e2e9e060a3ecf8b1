import { appendFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import type { BenchTally } from "@flotilla/arena";
import { Failure, printSafely, writing } from "@flotilla/command";
import { makeCsv } from "@flotilla/report/csv";

/**
 * Streams a row for each game and strategy, so memory stays flat. A resumed run first cuts the file
 * back to what its checkpoint covers. The returned function gives the length written so far.
 */
export function openGameRows(
  path: string | true,
  names: readonly string[],
  keptBytes: number,
): (block: BenchTally) => number {
  let bytes = keptBytes;
  const append = (text: string): number => {
    if (path === true) printSafely(text);
    else writing(path, () => appendFileSync(path, text));
    bytes += Buffer.byteLength(text);
    return bytes;
  };
  if (path !== true) {
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < keptBytes) {
      throw new Failure(
        `${path}: It lacks the rows that the checkpoint covers. Put the file back, or start afresh.`,
      );
    }
    writing(path, () => (keptBytes > 0 ? truncateSync(path, keptBytes) : writeFileSync(path, "")));
  }
  if (keptBytes === 0) append(makeCsv([["game", "strategy", "shots", "fault"]]));
  return ({ rows }) =>
    append(
      makeCsv(
        rows.flatMap(([game, ...results]) =>
          results.map((result, index) => [
            game,
            names[index],
            ...(typeof result === "number" ? [result, null] : [null, result]),
          ]),
        ),
      ),
    );
}
