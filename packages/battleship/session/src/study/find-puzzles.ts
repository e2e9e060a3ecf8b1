import { findEndgame, shipChances } from "@flotilla/ai";
import { cellOf, type Labels, type Position, type Square, squareName, squareOf } from "@flotilla/engine";
import { oddsWords } from "../news.ts";
import { isBesideWound, MISTAKE_WORDS, type Mistake, studyGame } from "./mistakes.ts";
import type { PlayedGame } from "./my-games.ts";
import { resultOf } from "./progress.ts";
import type { Puzzle } from "./puzzle-model.ts";

const GAMES_SEARCHED = 10;
const PUZZLES_A_GAME = 3;
/** An answer this near the best chance is as good. */
const NEAR_ENOUGH = 0.02;
const ROUNDING = 1e-9;

function untried({ rules, shots }: Position): number[] {
  const tried = new Set(shots.map((shot) => cellOf(rules, shot)));
  return [...Array(rules.rows * rules.cols).keys()].filter((cell) => !tried.has(cell));
}

function likeliest(position: Position, chances: readonly number[]): number {
  return untried(position).reduce((best, cell) => (chances[cell] > chances[best] ? cell : best));
}

function puzzleFrom({ kind, position, shot }: Mistake, labels: Labels): Puzzle {
  const { rules } = position;
  const { chances, exact } = shipChances(position);
  const top = likeliest(position, chances);
  const odds = (square: Square): string =>
    `${squareName(square, labels)} (${oddsWords(chances[cellOf(rules, square)], exact)})`;
  const reason = isBesideWound(position, squareOf(rules, top))
    ? "most ways for the wounded ship to lie run through it"
    : "the ships afloat have the most ways to cover it";
  return {
    title: "From a game of yours",
    question: "Which square is likeliest to hit?",
    position,
    labels,
    chances,
    best: untried(position)
      .filter((cell) => chances[cell] >= chances[top] - NEAR_ENOUGH)
      .map((cell) => squareOf(rules, cell)),
    why: `${odds(squareOf(rules, top))} is best, since ${reason}. In the game you chose ${odds(shot)}, ${MISTAKE_WORDS[kind]}.`,
  };
}

/** The worst mistakes of the user's latest finished games, newest first. */
export function puzzlesFrom(games: readonly PlayedGame[]): Puzzle[] {
  const loss = ({ shot }: Mistake): number => shot.best.chance - shot.chance;
  return games
    .filter(resultOf)
    .sort((a, b) => b.at - a.at)
    .slice(0, GAMES_SEARCHED)
    .flatMap(({ record }) =>
      studyGame(record)
        .mistakes.sort((a, b) => loss(b) - loss(a))
        .slice(0, PUZZLES_A_GAME)
        .map((mistake) => puzzleFrom(mistake, { letters: record.letters, columnsFrom: record.columnsFrom })),
    );
}

/** A position whose best shots are proved. */
export function freshPuzzle(seed: string): Puzzle {
  const { position, chances, best, shots } = findEndgame(seed);
  const { rules } = position;
  const [own, top] = [cellOf(rules, best[0]), likeliest(position, chances)];
  const ties = untried(position).filter((cell) => chances[cell] > chances[own] - ROUNDING).length;
  const reason =
    chances[top] > chances[own] + ROUNDING
      ? `${squareName(squareOf(rules, top))} is likelier to hit, but leaves a longer search`
      : ties > best.length
        ? "other squares are as likely, but leave a longer search"
        : "no other square is likelier";
  return {
    title: "A proved position",
    question: "Which shot leads to the fewest more, on average?",
    position,
    labels: {},
    chances,
    best,
    why: `${squareName(best[0])} hits ${oddsWords(chances[own], true)} of the time, and ${reason}. Perfect play from there takes ${shots.toFixed(2)} shots on average.`,
  };
}
