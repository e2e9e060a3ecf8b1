import { Random } from "@flotilla/random";
import { max } from "d3-array";
import { clampProbability } from "../../chances.ts";
import type { ProgressOptions } from "../../progress.ts";
import { enemyOf } from "../../ship.ts";
import type { Kind, Places, ShipPool } from "../../ship-pool.ts";
import { inOrder, type Matchup, teamSizes } from "../../teams.ts";
import type { BestTeam, TeamSearchOptions } from "../rule.ts";
import { chainFor, givenSides } from "./exact-odds.ts";
import { type StateVector, TeamEvaluator } from "./team-evaluator.ts";

/** The most work that a search may do, in the units of `TeamEvaluator.work`. It takes a few seconds. */
const WORK_BUDGET = 6e8;
/** Trying a team costs at least this much work, however small the evaluator's tables are. */
const LEAST_WORK_PER_TEAM = 3000;
const MAX_RESTARTS = 200;
/** An improvement smaller than this is only rounding error. */
const NOISE = 1e-13;
/** Most of the search tries only the best kinds of ship: this many for each place in the team. */
const SHORTLIST_PER_PLACE = 4;
/**
 * Under a budget, kinds of ship are ranked by `worth - price * bestRate * cost`, once for each price here (a
 * Lagrange multiplier). A price of 0 ignores costs, and one near 1 favours the best worth for the cost.
 */
const PRICES = [0, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 0.99];

interface Scored {
  readonly places: Places;
  readonly winChance: number;
}

const better = (best: Scored, team: Scored): Scored =>
  team.winChance > best.winChance + NOISE ? team : best;

/** Looks for the best team: by trying them all where that is affordable, else by local search. */
class TeamSearch {
  #workLimit = WORK_BUDGET;

  constructor(
    readonly evaluator: TeamEvaluator,
    readonly pool: ShipPool,
    readonly progress: ProgressOptions,
  ) {}

  run(random: Random, exhaustive: boolean): Scored & { proved: boolean } {
    const { evaluator, pool } = this;
    if (pool.kinds.length === 1) return { ...this.#scored(pool.fill(pool.kinds)), proved: true };
    const rankings = this.#rankKinds();
    this.#workLimit += evaluator.work;
    const mostTeams = WORK_BUDGET / Math.max(LEAST_WORK_PER_TEAM, this.#workPerShip());
    if (exhaustive && pool.size < Math.sqrt(mostTeams) && pool.countTeams(mostTeams) <= mostTeams)
      return { ...this.#tryAll([], evaluator.opening()), proved: true };

    const starts = rankings.map((ranked) => ({ ranked, ...this.#scored(pool.fill(ranked)) }));
    const [start] = starts.sort((a, b) => b.winChance - a.winChance);
    const bestKinds = starts.flatMap(({ ranked }, index) =>
      ranked.slice(0, index > 0 ? pool.size : SHORTLIST_PER_PLACE * pool.size),
    );
    const shortlist = [...new Set(bestKinds)];
    let best = this.#climb(this.#climb(start, shortlist), start.ranked);
    for (let restart = 0; restart < MAX_RESTARTS && this.#mayGoOn(best); restart++) {
      const rival = this.#climb(
        this.#scored(pool.perturbed(best.places, random.pick(shortlist), random)),
        shortlist,
      );
      if (better(best, rival) === rival) best = this.#climb(rival, start.ranked);
    }
    return { ...best, proved: best.winChance >= 1 - NOISE };
  }

  #workPerShip(): number {
    const before = this.evaluator.work;
    this.evaluator.advance(this.evaluator.opening(), (this.pool.kinds.at(-1) as Kind).ship);
    return this.evaluator.work - before;
  }

  #mayGoOn({ winChance }: Scored): boolean {
    this.progress.onProgress?.(Math.min(1, this.evaluator.work / this.#workLimit));
    return this.evaluator.work < this.#workLimit && winChance < 1 - NOISE;
  }

  /**
   * Ranks the kinds by how much of the enemy one such ship destroys alone. There is one ranking for each of
   * `PRICES`.
   */
  #rankKinds(): Kind[][] {
    const { evaluator, pool } = this;
    const defenses = [...evaluator.chain.groups[enemyOf(evaluator.side)].values()].flatMap(
      (group) => group.defenses,
    );
    const toughest = max(defenses) ?? 1;
    const harm = evaluator
      .ending()
      .map((_, index) => Math.floor(index / defenses.length) - defenses[index % defenses.length] / toughest);
    const opening = evaluator.opening();
    const unharmed = evaluator.join(opening, harm);
    // Ships with the same attack share a cached table, so sorting by attack builds each table only once.
    const valued = pool.kinds
      .toSorted((a, b) => a.ship.attack - b.ship.attack)
      .map((kind) => ({
        kind,
        worth: evaluator.join(evaluator.advance(opening, kind.ship), harm) - unharmed,
      }));
    const bestRate = max(valued, ({ kind, worth }) => (kind.cost > 0 ? worth / kind.cost : 0)) ?? 0;
    return (bestRate > 0 ? PRICES : [0]).map((share) => {
      const net = ({ kind, worth }: (typeof valued)[number]): number => worth - share * bestRate * kind.cost;
      return valued.toSorted((a, b) => net(b) - net(a)).map(({ kind }) => kind);
    });
  }

  /** Tries every team that begins with `start`. Adding a ship never hurts, so only full teams are scored. */
  #tryAll(start: readonly Kind[], states: StateVector): Scored {
    const { pool } = this;
    if (start.length === 1) this.progress.onProgress?.(pool.kinds.indexOf(start[0]) / pool.kinds.length);
    const choices = pool.choicesAfter(start);
    if (choices.length === 0) return { places: start, winChance: states[states.length - 1] };
    return choices
      .map((kind) => this.#tryAll([...start, kind], this.evaluator.advance(states, kind.ship)))
      .reduce(better);
  }

  #scored(places: Places): Scored {
    return { places, winChance: this.#through(this.evaluator.opening(), places).at(-1) as number };
  }

  #through(states: StateVector, places: Places): StateVector {
    return places.reduce(
      (before, kind) => (kind ? this.evaluator.advance(before, kind.ship) : before),
      states,
    );
  }

  #climb(start: Scored, choices: readonly Kind[]): Scored {
    let team = start;
    for (let last = -1; team.winChance > last && this.#mayGoOn(team); ) {
      last = team.winChance;
      team = this.#sweep(team, choices);
    }
    return team;
  }

  /**
   * Goes through the team's places, trying every replacement and every swap with a later ship. The chances
   * before and after the changed places are reused, so only those places have to be evaluated again.
   */
  #sweep(start: Scored, choices: readonly Kind[]): Scored {
    const { evaluator, pool } = this;
    let team = start;
    let before = evaluator.opening();
    const after: StateVector[] = [];
    after[pool.size] = evaluator.ending();
    let knownFrom = pool.size;

    for (let place = 0; place < pool.size && this.#mayGoOn(team); place++) {
      const { places } = team;
      for (; knownFrom > place + 1; knownFrom--) {
        const kind = places[knownFrom - 1];
        after[knownFrom - 1] = kind ? evaluator.stepBack(after[knownFrom], kind.ship) : after[knownFrom];
      }
      const consider = (changed: Places, end: number): void => {
        if (!this.#mayGoOn(team)) return;
        const winChance = evaluator.join(this.#through(before, changed.slice(place, end)), after[end]);
        if (winChance <= team.winChance + NOISE) return;
        team = { places: changed, winChance };
        knownFrom = end;
      };
      const others = places.with(place, undefined);
      for (const kind of choices)
        if (kind !== places[place] && pool.mayAdd(others, kind))
          consider(places.with(place, kind), place + 1);
      for (let other = place + 1; other < pool.size; other++) {
        if (places[other] !== places[place])
          consider(places.with(place, places[other]).with(other, places[place]), other + 1);
      }
      before = this.#through(before, [team.places[place]]);
    }
    return team;
  }
}

export function bestDuelTeam(
  matchup: Matchup,
  { side, pool, seed, exhaustive, onProgress }: TeamSearchOptions,
): BestTeam {
  const [sizes, enemy] = [teamSizes(matchup), enemyOf(side)];
  const enemyTeam = givenSides(matchup).includes(enemy) ? inOrder(matchup.rosters[enemy]) : sizes[enemy];
  const evaluator = new TeamEvaluator(chainFor(matchup), side, enemyTeam);
  evaluator.checkWork(sizes[side] + pool.kinds.length, sizes[side] + 1);
  const { places, winChance, proved } = new TeamSearch(evaluator, pool, { onProgress }).run(
    new Random(seed, "lineup"),
    exhaustive,
  );
  const team = pool.shipsOf(places);
  const stalemateBefore = evaluator.stalemate;
  const end = team.reduce((states, ship) => evaluator.advance(states, ship), evaluator.opening());
  const chanceOfNoWin =
    evaluator.join(end, evaluator.ending(enemy)) + (evaluator.stalemate - stalemateBefore);
  return { team, winChance: clampProbability(winChance, chanceOfNoWin), proved };
}
