import type { Random } from "@flotilla/random";
import type { Front, Gauntlet } from "./gauntlet.ts";
import type { Watch } from "./watch.ts";

/** In the gauntlet's units: a few seconds. */
const WORK_BUDGET = 6e8;
/** Trying a team costs at least this, however small the tables. */
const LEAST_WORK_A_TEAM = 3000;
const MAX_RESTARTS = 200;
/** Smaller gains than this are rounding. */
const NOISE = 1e-13;
/** Restarts draw on only the strongest kinds: this many for each place in the team. */
const SHORTLIST_A_PLACE = 4;

interface Scored {
  readonly kinds: readonly number[];
  readonly winChance: number;
}

/** Looks for the best order of kinds: by trying them all where that is affordable, else by local search. */
export class TeamSearch {
  constructor(
    readonly gauntlet: Gauntlet,
    /** How many ships of each kind may be used. */
    readonly stock: readonly number[],
    readonly size: number,
    readonly watch: Watch,
  ) {}

  run(random: Random, exhaustive: boolean): Scored & { proved: boolean } {
    if (this.stock.length === 1) return { ...this.#scored(new Array(this.size).fill(0)), proved: true };
    const ranked = this.#rankKinds();
    const workATeam = Math.max(LEAST_WORK_A_TEAM, this.gauntlet.work / this.stock.length);
    if (exhaustive && this.stock.length ** this.size * workATeam <= WORK_BUDGET) {
      return { ...this.#tryAll([], this.gauntlet.opening()), proved: true };
    }

    const strongest = ranked.flatMap((kind) =>
      new Array<number>(Math.min(this.size, this.stock[kind])).fill(kind),
    );
    const shortlist = ranked.slice(0, SHORTLIST_A_PLACE * this.size);
    let best = this.#climb(this.#scored(strongest.slice(0, this.size)), ranked);
    for (let restart = 0; restart < MAX_RESTARTS && this.#mayGoOn(best); restart++) {
      const rival = this.#climb(this.#scored(this.#shaken(best.kinds, shortlist, random)), shortlist);
      if (rival.winChance > best.winChance + NOISE) best = this.#climb(rival, ranked);
    }
    return { ...best, proved: best.winChance >= 1 - NOISE };
  }

  #mayGoOn({ winChance }: Scored): boolean {
    this.watch.onProgress?.(Math.min(1, this.gauntlet.work / WORK_BUDGET));
    return this.gauntlet.work < WORK_BUDGET && winChance < 1 - NOISE;
  }

  /** Kinds by how much of the enemy one such ship destroys alone, best first. */
  #rankKinds(): number[] {
    const { gauntlet } = this;
    const { states } = gauntlet.chain;
    const toughest = states.reduce((most, { defense }) => Math.max(most, defense), 0);
    const harm = gauntlet
      .ending()
      .map(
        (_, index) =>
          Math.floor(index / states.length) + 1 - states[index % states.length].defense / toughest,
      );
    const opening = gauntlet.opening();
    const worth = this.stock.map((_, kind) => gauntlet.join(gauntlet.advance(opening, kind), harm));
    return [...worth.keys()].sort((a, b) => worth[b] - worth[a]);
  }

  #isInStock(kinds: readonly number[], kind: number): boolean {
    return kinds.filter((used) => used === kind).length < this.stock[kind];
  }

  #tryAll(start: readonly number[], front: Front): Scored {
    if (start.length === 1) this.watch.onProgress?.(start[0] / this.stock.length);
    if (start.length === this.size) return { kinds: start, winChance: front[front.length - 1] };
    return [...this.stock.keys()]
      .filter((kind) => this.#isInStock(start, kind))
      .map((kind) => this.#tryAll([...start, kind], this.gauntlet.advance(front, kind)))
      .reduce((best, team) => (team.winChance > best.winChance + NOISE ? team : best));
  }

  #scored(kinds: readonly number[]): Scored {
    return { kinds, winChance: this.#through(this.gauntlet.opening(), kinds).at(-1) as number };
  }

  #through(front: Front, kinds: readonly number[]): Front {
    return kinds.reduce((before, kind) => this.gauntlet.advance(before, kind), front);
  }

  #shaken(kinds: readonly number[], shortlist: readonly number[], random: Random): number[] {
    const shaken = random.shuffled(kinds);
    const newcomer = random.pick(shortlist);
    return this.#isInStock(shaken, newcomer) ? shaken.with(0, newcomer) : shaken;
  }

  #climb(start: Scored, choices: readonly number[]): Scored {
    let team = start;
    for (let last = -1; team.winChance > last && this.#mayGoOn(team); ) {
      last = team.winChance;
      team = this.#sweep(team, choices);
    }
    return team;
  }

  /**
   * Tries, at each place in turn, every replacement and every swap with a later ship. What comes
   * before and after a change is worked out once, so a trial costs only the places that it touches.
   */
  #sweep(start: Scored, choices: readonly number[]): Scored {
    const { gauntlet } = this;
    let team = start;
    let before = gauntlet.opening();
    const after: Front[] = [];
    after[this.size] = gauntlet.ending();
    let knownFrom = this.size;

    for (let place = 0; place < this.size && this.#mayGoOn(team); place++) {
      for (; knownFrom > place + 1; knownFrom--) {
        after[knownFrom - 1] = gauntlet.retreat(after[knownFrom], team.kinds[knownFrom - 1]);
      }
      const { kinds } = team;
      const consider = (changed: readonly number[], end: number): void => {
        if (!this.#mayGoOn(team)) return;
        const winChance = gauntlet.join(this.#through(before, changed.slice(place, end)), after[end]);
        if (winChance <= team.winChance + NOISE) return;
        team = { kinds: changed, winChance };
        knownFrom = end;
      };
      for (const kind of choices)
        if (this.#isInStock(kinds, kind)) consider(kinds.with(place, kind), place + 1);
      for (let other = place + 1; other < this.size; other++) {
        if (kinds[other] !== kinds[place])
          consider(kinds.with(place, kinds[other]).with(other, kinds[place]), other + 1);
      }
      before = gauntlet.advance(before, team.kinds[place]);
    }
    return team;
  }
}
