import { findEndgame, reasonFor, shipChances } from "@flotilla/ai";
import {
  cellOf,
  type Labels,
  type Position,
  type Square,
  sameSquare,
  squareName,
  squareOf,
} from "@flotilla/engine";
import { greatest, range } from "d3-array";
import { oddsWords } from "../news.ts";
import { reasonWords } from "../reason-words.ts";
import { MISTAKE_WORDS, type Mistake, studyGame } from "./mistakes.ts";
import type { PlayedGame } from "./my-games.ts";
import { resultOf } from "./progress.ts";
import type { Puzzle } from "./puzzle-model.ts";

const GAMES_SEARCHED = 10;
const PUZZLES_PER_GAME = 3;
/** A square counts as right if its probability is within this much of the best square's. */
const NEAR_ENOUGH = 0.02;
const ROUNDING = 1e-9;

function untried({ rules, shots }: Position, picked: readonly Square[] = []): number[] {
  const tried = new Set([...shots, ...picked].map((shot) => cellOf(rules, shot)));
  return range(rules.rows * rules.cols).filter((cell) => !tried.has(cell));
}

function likeliest(cells: readonly number[], chances: readonly number[]): number {
  return greatest(cells, (cell) => chances[cell]) as number;
}

function puzzleFrom({ kind, position, picked, shot }: Mistake, labels: Labels): Puzzle {
  const { rules } = position;
  const { chances, exact } = shipChances(position);
  const open = untried(position, picked);
  const top = likeliest(open, chances);
  const odds = (square: Square): string =>
    `${squareName(square, labels)} (${oddsWords(chances[cellOf(rules, square)], exact)})`;
  const reason = reasonWords(rules, reasonFor(position, squareOf(rules, top), chances[top]));
  return {
    title: "From a game of yours",
    question:
      picked.length > 0
        ? `Your salvo has ${picked.map((square) => squareName(square, labels)).join(", ")} so far. Which other square is likeliest to hit?`
        : "Which square is likeliest to hit?",
    position,
    picked,
    labels,
    chances,
    best: open
      .filter((cell) => chances[cell] >= chances[top] - NEAR_ENOUGH)
      .map((cell) => squareOf(rules, cell)),
    why: `${odds(squareOf(rules, top))} is likeliest. ${reason} In the game you chose ${odds(shot)}, ${MISTAKE_WORDS[kind]}.`,
  };
}

/** Makes puzzles from the worst mistakes in the user's latest finished games, newest game first. */
export function puzzlesFrom(games: readonly PlayedGame[]): Puzzle[] {
  return games
    .filter(resultOf)
    .sort((a, b) => b.at - a.at)
    .slice(0, GAMES_SEARCHED)
    .flatMap(({ record }) => {
      const labels = { letters: record.letters, columnsFrom: record.columnsFrom };
      const worstFirst = studyGame(record, ({ mistake }) => mistake).mistakes.sort(
        (a, b) => b.shot.cost - a.shot.cost,
      );
      const isWorstOfItsTurn = (mistake: Mistake): boolean =>
        mistake ===
        worstFirst.find(({ position }) => position.shots.length === mistake.position.shots.length);
      return worstFirst
        .filter(isWorstOfItsTurn)
        .slice(0, PUZZLES_PER_GAME)
        .flatMap((mistake) => {
          const puzzle = puzzleFrom(mistake, labels);
          // Mistakes are found with rough probabilities. Exact ones may show that the shot was fine.
          return puzzle.best.some((square) => sameSquare(square, mistake.shot)) ? [] : puzzle;
        });
    });
}

/** Makes a puzzle from an endgame whose best shots are proved optimal. */
export function freshPuzzle(seed: string, labels: Labels = {}): Puzzle {
  const { position, chances, best, shots } = findEndgame(seed);
  const { rules } = position;
  const [own, top] = [cellOf(rules, best[0]), likeliest(untried(position), chances)];
  const ties = untried(position).filter((cell) => chances[cell] > chances[own] - ROUNDING).length;
  const reason = reasonWords(rules, reasonFor(position, best[0], chances[own]));
  const comparison =
    chances[top] > chances[own] + ROUNDING
      ? `${squareName(squareOf(rules, top), labels)} is likelier to hit, but leaves a longer search`
      : ties > best.length
        ? "other squares are as likely, but leave a longer search"
        : "no other square is likelier";
  return {
    title: "A proved position",
    question: "Which shot ends the game soonest, on average?",
    position,
    picked: [],
    labels,
    chances,
    best,
    why: `${squareName(best[0], labels)} hits ${oddsWords(chances[own], true)} of the time, and ${comparison}. ${reason} Perfect play from there takes ${shots.toFixed(2)} shots on average.`,
  };
}
