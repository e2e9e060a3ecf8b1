import { type Analysis, type AnalysisOptions, analyze, isImpossible } from "@flotilla/ai";
import {
  namesShip,
  type Outcome,
  type Position,
  parseSquare,
  REVEALS,
  RuleError,
  type Rules,
  type Shot,
  type Square,
  sameSquare,
  shapesOf,
  shipMark,
  shipName,
  squareName,
} from "@flotilla/engine";
import { explainContradiction, possibleAnswers } from "./answers.ts";

const ANSWER =
  /^(?:([a-z][\s-]*\d+)[\s,:-]*)?(?:(m|miss)|(h|hit)|sunk|sank|s)(?:(?:\s+|(?=[\d#]))(?:the\s+)?(.*))?$/;
const SQUARE_WORD = /\b[a-z]-?\d+\b/g;
/** Other editions' names for the classic ships. */
const OTHER_NAMES = [
  [/\b(patrol|pt)([\s-]*boat)?\b/, "destroyer"],
  [/\baircraft[\s-]*carrier\b/, "carrier"],
  [/\bbattle[\s-]ship\b/, "battleship"],
] as const;
const MOST_CHOICES_LISTED = 6;

/** Lists the answers that the user may type under these rules, for prompts and error messages. */
export function answerWords({ feedback }: Rules): string {
  const { sinking, sunkShip, hitShip } = REVEALS[feedback];
  if (hitShip) return "miss, or hit or sunk with the ship's length or name (hit 3, sunk cruiser)";
  if (sunkShip) return "miss, hit, or sunk and the ship's length";
  return sinking ? "miss, hit or sunk" : "miss or hit";
}

/** Advises on a game played elsewhere, as the user enters each answer. It refuses impossible answers. */
export class AdvisorModel {
  readonly #steps: { readonly position: Position; readonly analysis: Analysis }[] = [];

  constructor(
    readonly rules: Rules,
    readonly options: AnalysisOptions,
  ) {
    this.#advance([]);
  }

  get position(): Position {
    return this.#steps[this.#steps.length - 1].position;
  }

  get analysis(): Analysis {
    return this.#steps[this.#steps.length - 1].analysis;
  }

  undo(): void {
    if (this.#steps.length === 1) throw new RuleError("There is nothing to undo.");
    this.#steps.pop();
  }

  /**
   * Records a typed answer, such as `hit` or `B7 sunk 3`. If the answer names a ship, returns a message that
   * says which ship it was taken to mean.
   */
  answer(typed: string): string | undefined {
    const { rules, options, position } = this;
    const [matched, name, miss, hit, said = ""] = ANSWER.exec(typed.trim().toLowerCase()) ?? [];
    if (!matched)
      throw new RuleError(`Type ${answerWords(rules)}. For another square put it first: B7 miss.`);
    const square = name ? parseSquare(name, rules, options) : (this.analysis.best as Square);
    if (position.shots.some((shot) => sameSquare(shot, square)))
      throw new RuleError(
        `${squareName(square, options)} has been answered already. To change an answer, undo back to it.`,
      );
    const outcome = miss ? "miss" : hit ? "hit" : "sunk";
    if ((said && !namesShip(rules, outcome)) || (outcome === "sunk" && !REVEALS[rules.feedback].sinking))
      throw new RuleError(
        `Under these rules the only answers are ${answerWords(rules)}. --feedback chooses others.`,
      );

    const shot = this.#onlyReport(square, outcome, said);
    const contradiction = explainContradiction(position, shot, options);
    if (contradiction) throw new RuleError(`That contradicts the answers before it. ${contradiction}`);
    this.#advance([...position.shots, shot]);
    if (shot.ship === undefined) return undefined;
    return `Taken as the ${shipName(rules, shot.ship)}, of ${rules.fleet[shot.ship]} squares. If yours has another size, undo and give that.`;
  }

  #advance(shots: readonly Shot[]): void {
    const position = { rules: this.rules, shots };
    this.#steps.push({ position, analysis: analyze(position, this.options) });
  }

  /** Works out which answer the user's words mean. Throws if none fits, or if several do, and lists them. */
  #onlyReport(square: Square, outcome: Outcome, said: string): Shot {
    const { rules, position } = this;
    const meant = possibleAnswers(position, square, outcome).filter((shot) => this.#fits(shot, said));
    const distinct = [
      ...new Map(meant.toReversed().map((shot) => [this.#describe(shot), shot])).values(),
    ].reverse();
    const possible = distinct.filter(
      (shot) => distinct.length === 1 || !isImpossible({ rules, shots: [...position.shots, shot] }),
    );
    if (possible.length === 1) return possible[0];
    if (possible.length > 1) {
      const choices = possible
        .slice(0, MOST_CHOICES_LISTED)
        .map((shot) => `${outcome} ${this.#describe(shot)}`);
      throw new RuleError(`Say which ship: ${choices.sort().join(", or ")}.`);
    }
    throw new RuleError(
      `No ship afloat${said && ` that "${said.slice(0, 30)}" names`} can be ${outcome} there. Check the answers so far.`,
    );
  }

  /** An answer's ship, as the user would type it. Identical ships get the same text until one is hit. */
  #describe({ ship = 0, squares }: Shot): string {
    const { rules, position, options } = this;
    const isWounded = position.shots.some((shot) => shot.ship === ship);
    const hasWoundedTwin = position.shots.some(
      (shot) =>
        shot.outcome === "hit" &&
        shot.ship !== undefined &&
        shot.ship !== ship &&
        shapesOf(rules)[shot.ship] === shapesOf(rules)[ship],
    );
    const where = squares ?? position.shots.filter((shot) => shot.ship === ship).slice(0, 1);
    return [
      shipMark(rules, ship),
      ...where.map((part) => squareName(part, options)),
      ...(!isWounded && hasWoundedTwin ? ["new"] : []),
    ].join(" ");
  }

  /**
   * Whether the user's words fit this answer. They may give the ship's size or name, squares that it is known
   * to be on, or `new` for a ship that hasn't been hit before.
   */
  #fits({ ship, squares }: Shot, said: string): boolean {
    const { rules, position, options } = this;
    if (ship === undefined) return true;
    const known = squares ?? position.shots.filter((shot) => shot.ship === ship);
    const isOn = (name: string): boolean =>
      known.some((part) => sameSquare(part, parseSquare(name, rules, options)));
    const name = shipName(rules, ship).toLowerCase();
    const names = (word: string): boolean => {
      if (word === "new") return known.length === 0;
      return /^\d+$/.test(word) ? Number(word) === rules.fleet[ship] : name.startsWith(word);
    };
    const words = OTHER_NAMES.reduce((text, [other, own]) => text.replace(other, own), said)
      .replace(SQUARE_WORD, " ")
      .split(/[\s,]+/)
      .filter((word) => /\w/.test(word));
    return (said.match(SQUARE_WORD) ?? []).every(isOn) && words.every(names);
  }
}
