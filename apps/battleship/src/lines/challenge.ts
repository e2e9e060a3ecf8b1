import { Prompter, print } from "@flotilla/command";
import { parseSquare, TrackingGrid } from "@flotilla/engine";
import { type Challenge, knownShips, namedHitsWords, unnamedSinkings } from "@flotilla/session";
import { afloatLine, drawHeat, drawMarks } from "../text/board.ts";
import { isQuit } from "../text/quit.ts";

function show({ position, labels, chances, words }: Challenge): void {
  const { marks } = new TrackingGrid(position.rules, position.shots);
  const afloat = afloatLine(knownShips(position), unnamedSinkings(position));
  const board = chances
    ? drawHeat(position.rules, marks, chances, labels)
    : drawMarks(position.rules, marks, labels);
  print([...board, afloat, ...namedHitsWords(position, labels), ...words].join("\n"));
}

/** Returns false if the user quits before the challenge is done. */
async function ask(challenge: Challenge, prompter: Prompter): Promise<boolean> {
  print(`\n${challenge.title}`);
  show(challenge);
  while (!challenge.isDone) {
    const line = await prompter.askOrEnd("Your shot, or quit: ");
    if (line === undefined || isQuit(line)) return false;
    try {
      challenge.choose(parseSquare(line, challenge.position.rules, challenge.labels));
      show(challenge);
    } catch (error) {
      print((error as Error).message);
    }
  }
  return true;
}

export function askChallenges(first: Challenge, next?: () => Challenge): Promise<void> {
  return Prompter.during(async (prompter) => {
    let challenge = first;
    while ((await ask(challenge, prompter)) && next) challenge = next();
  });
}
