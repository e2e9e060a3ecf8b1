import { advise, type Chances, isImpossible, shipChances } from "@flotilla/ai";
import {
  cellOf,
  type Labels,
  namesShip,
  type Outcome,
  type Position,
  placementsThrough,
  REVEALS,
  RuleError,
  type Shot,
  type Square,
  sameSquare,
  shapesOf,
  shipMark,
  shipName,
  shipSquaresLeft,
  soloView,
  squareName,
  squareOf,
  TrackingGrid,
} from "@flotilla/engine";

const MOST_SUSPECTS = 3;
const MOST_ANSWERS_DOUBTED = 60;

/**
 * Every answer with this outcome that the rules allow at a square. The answers differ in which ship they name
 * and, if the rules reveal a sunk ship's squares, in where that ship lies.
 */
export function possibleAnswers({ rules, shots }: Position, square: Square, outcome: Outcome): Shot[] {
  if (!namesShip(rules, outcome)) return [{ ...square, outcome }];
  const { afloat, marks } = new TrackingGrid(rules, shots);
  const cell = cellOf(rules, square);
  return shapesOf(rules).flatMap((shape, ship): Shot[] => {
    if (!afloat[ship]) return [];
    if (!REVEALS[rules.feedback].sunkSquares) return [{ ...square, outcome, ship }];
    return placementsThrough(rules, shape)
      [cell].filter(({ cells }) => cells.every((part) => part === cell || marks[part] === "hit"))
      .map(({ cells }) => ({
        ...square,
        outcome,
        ship,
        squares: cells.map((part) => squareOf(rules, part)),
      }));
  });
}

/**
 * Each square's chance of holding a ship, and the expert's next shot under the `people` prior. `best` is
 * missing once the fleet is sunk. This is fast enough to run after every tap.
 */
export function adviceFor(position: Position): Chances & { readonly best?: Square } {
  if (isImpossible(position)) throw new RuleError("No layout of this fleet agrees with these answers.");
  const isSunk = shipSquaresLeft(position) === 0;
  return {
    ...shipChances(position),
    best: isSunk ? undefined : advise(soloView(position), "people").best,
  };
}

export interface Answer {
  readonly shot: Shot;
  readonly words: string;
}

/**
 * The answers to offer for a square. Those that name no ship are offered even when impossible, so that the
 * user can choose one and be told why it is impossible.
 */
export function answersAt(position: Position, square: Square, labels: Labels = {}): Answer[] {
  const { rules, shots } = position;
  const wordsFor = ({ outcome, ship, squares }: Shot): string => {
    const verb = outcome[0].toUpperCase() + outcome.slice(1);
    if (ship === undefined) return verb;
    const name = shipName(rules, ship);
    const where = (squares ?? shots.filter((shot) => shot.ship === ship).slice(0, 1)).map((part) =>
      squareName(part, labels),
    );
    return [
      `${verb}: ${name}`,
      ...(name.endsWith("-ship") ? [] : [`(${shipMark(rules, ship)})`]),
      ...where,
    ].join(" ");
  };
  const outcomes: Outcome[] = REVEALS[rules.feedback].sinking ? ["miss", "hit", "sunk"] : ["miss", "hit"];
  const answers = outcomes
    .flatMap((outcome) => possibleAnswers(position, square, outcome))
    .map((shot) => ({ shot, words: wordsFor(shot) }));
  return answers
    .filter(({ words }, index) => answers.findIndex((other) => other.words === words) === index)
    .filter(({ shot }) => shot.ship === undefined || !isImpossible({ rules, shots: [...shots, shot] }));
}

/**
 * Explains why `shot` is impossible in this position, and names earlier answers that may have been wrong.
 * Returns `undefined` if it is possible.
 */
export function explainContradiction(
  { rules, shots }: Position,
  shot: Shot,
  labels: Labels = {},
): string | undefined {
  const fails = (last: Shot, earlier = shots): boolean => isImpossible({ rules, shots: [...earlier, last] });
  if (!fails(shot)) return undefined;
  const name = squareName(shot, labels);
  const isWater = !answersAt({ rules, shots }, shot).some(
    (answer) => answer.shot.outcome !== "miss" && !fails(answer.shot),
  );
  const reasons = {
    miss: `Every layout that fits the answers so far has a ship at ${name}.`,
    hit: `A hit at ${name} would have to sink a ship.`,
    sunk: `No ship can sink at ${name} yet.`,
  };
  const suspects: string[] = [];
  for (
    let index = shots.length - 1;
    index >= Math.max(0, shots.length - MOST_ANSWERS_DOUBTED) && suspects.length < MOST_SUSPECTS;
    index--
  ) {
    const { row, col, outcome } = shots[index];
    const others = (["miss", "hit"] as const)
      .filter((other) => other !== outcome)
      .flatMap((other) => possibleAnswers({ rules, shots: shots.slice(0, index) }, { row, col }, other));
    if (others.some((other) => !fails(shot, shots.with(index, other))))
      suspects.push(`${squareName({ row, col }, labels)} (${outcome})`);
  }
  const reason =
    isWater && shot.outcome !== "miss"
      ? `No ship afloat fits over ${name}, given the answers so far.`
      : reasons[shot.outcome];
  return `${reason} ${suspects.length > 0 ? `It could be so if the answer at ${suspects.join(" or ")} was wrong.` : "Check the rules and the earlier answers."}`;
}

/** The position before a square was answered, or the whole position if it hasn't been. */
export function positionAt({ rules, shots }: Position, square: Square): Position {
  const index = shots.findIndex((shot) => sameSquare(shot, square));
  return { rules, shots: index < 0 ? shots : shots.slice(0, index) };
}

/**
 * Returns the shots with the square's answer added or corrected, or removed if `answer` is missing. A
 * corrected answer keeps its place in the order. Throws if the answers would contradict each other.
 */
export function withAnswer(position: Position, square: Square, answer?: Shot, labels: Labels = {}): Shot[] {
  const before = positionAt(position, square);
  const contradiction = answer && explainContradiction(before, answer, labels);
  if (contradiction) throw new RuleError(contradiction);

  const { rules } = position;
  const later = position.shots.slice(before.shots.length + 1);
  const withLater = (count: number): Shot[] => [
    ...before.shots,
    ...(answer ? [answer] : []),
    ...later.slice(0, count),
  ];
  if (later.length === 0 || !isImpossible({ rules, shots: withLater(later.length) }))
    return withLater(later.length);
  const clash = later.find((_, index) => isImpossible({ rules, shots: withLater(index + 1) })) as Shot;
  throw new RuleError(
    `That contradicts the later answer at ${squareName(clash, labels)}. Change or remove that one first.`,
  );
}
