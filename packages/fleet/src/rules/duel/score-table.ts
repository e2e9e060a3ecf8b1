import { Kernel } from "@flotilla/wasm";
import kernels from "../../../dist/kernels.json" with { type: "json" };
import { TooMuchWork } from "../../fleet-error.ts";
import { type BySide, enemyOf, SIDES, type Side, type Winner } from "../../ship.ts";
import type { AttackGroup } from "./attack-group.ts";
import { checkMoves, type MarkovChain } from "./chain.ts";

const SCORES_PER_NODE = 8;
const NODE_BYTES = 8 * SCORES_PER_NODE;
const EDGE_BYTES = 16;
/** A step is one multiplication: one edge at one score. */
const STEPS_PER_SECOND = 1e9;
/** Reading a score's totals costs as much as this many steps. */
const STEPS_PER_SCORE = 100;
/** The most entries (states times scores) that each of the two tables may have. */
const MAX_VALUES = 15_000_000;
const TOTALS: readonly Winner[] = ["rebel", "imperial", "stalemate"];

interface ScoreKernel {
  gather(nodes: number, rows: number, rowBytes: number, count: number): void;
  scatter(nodes: number, rows: number, rowBytes: number, count: number): void;
  flow(nodes: number, edges: number, count: number, isBackward: boolean): void;
}

function refusePast(largestTeam: number): never {
  throw new TooMuchWork(`With these rosters, exact answers stop at ${Math.floor(largestTeam)} ships a side.`);
}

/**
 * A table with a row for each state of the chain and a column for each "score", meaning the Rebels' kills so
 * far. `advance` moves the chances of being in each state forward by one duel, and `stepBack` moves the
 * chances of winning from each state back by one.
 *
 * For the kernel, a duel is a graph of weighted edges with three layers of nodes: the states before the duel,
 * running sums of those within each attack group, and the states after it.
 */
export class ScoreTable {
  readonly #kernel = new Kernel<ScoreKernel>(kernels.scores);
  readonly #states: number;
  /** The Rebels' states come first. */
  readonly #firstState: BySide<number>;
  /** A row has one spare score at each end, and padding, since the kernel copies eight scores at a time. */
  readonly #rowLength: number;
  readonly #rows: number;
  /** Where the two tables start in `#values`, current table first. `#nodes` and `#edges` are offsets too. */
  #tables: [number, number];
  readonly #nodes: number;
  readonly #edges: number;
  #edgeCount = 0;
  #values = new Float64Array(0);
  #words = new Int32Array(0);

  constructor(
    readonly chain: MarkovChain,
    readonly sizes: BySide<number>,
  ) {
    this.#states = chain.states.rebel + chain.states.imperial;
    this.#firstState = { rebel: 0, imperial: chain.states.rebel };
    this.#rowLength = sizes.imperial + 1 + SCORES_PER_NODE;
    this.#rows = this.#states + TOTALS.length;
    if (this.#rows * this.#rowLength > MAX_VALUES) refusePast(MAX_VALUES / this.#rows - 1 - SCORES_PER_NODE);
    const tableLength = SCORES_PER_NODE * Math.ceil((this.#rows * this.#rowLength) / SCORES_PER_NODE);
    this.#tables = [0, tableLength];
    this.#nodes = 2 * tableLength;
    this.#edges = this.#nodes + (2 * this.#states + this.#rows) * SCORES_PER_NODE;

    for (const side of SIDES) for (const group of chain.groups[side].values()) this.#connectGroup(group);
    const mostScores =
      (chain.maxSeconds * STEPS_PER_SECOND) / (this.#edgeCount + 2 * this.#states + STEPS_PER_SCORE);
    if (sizes.rebel * sizes.imperial > mostScores) refusePast(Math.sqrt(mostScores));
  }

  get(side: Side, state: number, score: number): number {
    return this.#values[this.#placeOf(this.#firstState[side] + state, score)];
  }

  set(side: Side, state: number, score: number, value: number): void {
    this.#values[this.#placeOf(this.#firstState[side] + state, score)] = value;
  }

  /** The chance that the latest duel was fought at this score and had this winner. */
  total(winner: Winner, score: number): number {
    return this.#values[this.#placeOf(this.#states + TOTALS.indexOf(winner), score)];
  }

  /** The lowest and highest score that an undecided battle can have after `duels` duels. */
  liveScores(duels: number): [number, number] {
    return [Math.max(0, duels - this.sizes.rebel + 1), Math.min(duels, this.sizes.imperial - 1)];
  }

  /**
   * Moves the chances forward by one duel, after `duels` have been fought. In a state where a Rebel ship won
   * the last duel, the score leaves out that latest kill, since the state implies it.
   */
  advance(duels: number): void {
    this.#step(duels, false);
  }

  /** Moves the win chances back by one duel, to the point where `duels` had been fought. */
  stepBack(duels: number): void {
    this.#step(duels, true);
  }

  #step(duels: number, isBackward: boolean): void {
    const { gather, scatter, flow } = this.#kernel.exports;
    const [first, last] = this.liveScores(duels);
    const rowBytes = 8 * this.#rowLength;
    const [before, after] = [8 * this.#nodes, 8 * this.#nodes + 2 * this.#states * NODE_BYTES];
    const [input, output] = isBackward ? [after, before] : [before, after];
    const spareOffset = this.#tables[1] - this.#tables[0];
    for (let score = first; score <= last; score += SCORES_PER_NODE) {
      this.#values.fill(0, this.#nodes, this.#edges);
      for (const side of SIDES) {
        const row = this.#firstState[side];
        const shift = side === "imperial" ? 0 : isBackward ? 1 : -1;
        gather(
          input + row * NODE_BYTES,
          8 * this.#placeOf(row, score + shift),
          rowBytes,
          this.chain.states[side],
        );
      }
      flow(before, 8 * this.#edges, this.#edgeCount, isBackward);
      scatter(
        output,
        8 * (this.#placeOf(0, score) + spareOffset),
        rowBytes,
        isBackward ? this.#states : this.#rows,
      );
    }
    this.#tables = [this.#tables[1], this.#tables[0]];
  }

  #placeOf(row: number, score: number): number {
    return this.#tables[0] + row * this.#rowLength + score + 1;
  }

  #connectGroup(group: AttackGroup): void {
    const { side, defenses } = group;
    const before = this.#firstState[side] + group.first;
    const [sums, after] = [before + this.#states, before + 2 * this.#states];
    const enemyAfter = this.#firstState[enemyOf(side)] + 2 * this.#states;
    const totalOf = (winner: Winner): number => 3 * this.#states + TOTALS.indexOf(winner);
    const [holds, falls] = [new Float64Array(defenses.length), new Float64Array(defenses.length)];
    for (const place of defenses.keys()) {
      this.#connect(before + place, sums + place, 1);
      if (place > 0) this.#connect(sums + place - 1, sums + place, 1);
    }
    const stalemate = this.chain.movesOf(group, {
      holds: (place, nextPlace, chance) => {
        this.#connect(before + place, after + nextPlace, chance);
        holds[place] += chance;
      },
      falls: (lastPlace, state, chance) => {
        this.#connect(sums + lastPlace, enemyAfter + state, chance);
        falls[lastPlace] += chance;
      },
    });
    for (const place of defenses.keys()) {
      this.#connect(before + place, totalOf(side), holds[place]);
      this.#connect(sums + place, totalOf(enemyOf(side)), falls[place]);
    }
    this.#connect(sums + defenses.length - 1, totalOf("stalemate"), stalemate);
  }

  #connect(from: number, to: number, weight: number): void {
    const next = this.#edges + 2 * this.#edgeCount;
    if (this.#edgeCount > 0 && this.#words[2 * next - 4] === from && this.#words[2 * next - 3] === to) {
      this.#values[next - 1] += weight;
    } else if (weight !== 0) {
      if (next + 2 > this.#values.length) this.#makeRoom();
      this.#words[2 * next] = from;
      this.#words[2 * next + 1] = to;
      this.#values[next + 1] = weight;
      this.#edgeCount++;
    }
  }

  #makeRoom(): void {
    checkMoves(this.#edgeCount);
    const memory = this.#kernel.reserve(8 * this.#edges + EDGE_BYTES * (2 ** 17 + 1.25 * this.#edgeCount));
    this.#values = new Float64Array(memory);
    this.#words = new Int32Array(memory);
  }
}
