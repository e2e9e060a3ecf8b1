// AssemblyScript. Fights duel-rule battles between random teams, four battles to a SIMD vector. It is called
// by src/rules/duel/vector-battles.ts.

/** How many battles are fought side by side. They are independent, so the processor can overlap them. */
const LANES: i32 = 256;
const LANE_BYTES: i32 = 4 * LANES;

// A lane is one battle, and each array has an entry for each lane. ATTACK and DEFENSE describe the lane's
// holder: the ship that won the last duel.
const ATTACK: usize = memory.data(LANE_BYTES, 16);
const DEFENSE: usize = memory.data(LANE_BYTES, 16);
/** The offset in TABLES of the holder's enemies: `TABLE_BYTES` for a Rebel holder, and otherwise 0. */
const ENEMY_TABLE: usize = memory.data(LANE_BYTES, 16);
const REBEL_KILLS: usize = memory.data(LANE_BYTES, 16);
/** Counts the duels after which the battle could have ended but didn't. It gives the winner's ships left. */
const UNDECIDED: usize = memory.data(LANE_BYTES, 16);
/** The ship that each lane's holder meets next. */
const THEIR_ATTACK: usize = memory.data(LANE_BYTES, 16);
const THEIR_DEFENSE: usize = memory.data(LANE_BYTES, 16);
/** The offsets of the vectors in which some lane needs a second draw. See TABLES. */
const SHARED: usize = memory.data(LANE_BYTES, 16);
/** 16 random bits for each lane's next duel. The top bit is the coin, and the low 14 pick a table column. */
const DRAW: usize = memory.data(LANE_BYTES / 2, 16);
/** Loaded from memory, since the compiler would rebuild a literal constant on every pass of a loop. */
const ONES: usize = memory.data<f32>([1, 1, 1, 1], 16);
/** Random generator states, seeded by the caller: four sfc32, then one splitmix64 for second draws. */
export const SEEDS: usize = memory.data(72, 16);

/**
 * Tables for drawing a random ship: the Rebels', and then the Empire's. Each divides its roster's ships into
 * COLUMNS equal columns. A column within one roster line holds that line's attack and defense. A column
 * shared by several lines holds the first line's address and a 0. It needs a second draw to pick the line, so
 * that every ship is exactly as likely.
 */
const TABLES: usize = 1 << 16;
const TABLE_SHIFT: i32 = 17;
const TABLE_BYTES: i32 = 1 << TABLE_SHIFT;
const COLUMNS: i32 = 1 << 14;
const STEPS_PER_COLUMN: usize = memory.data(16, 8);
/**
 * The caller's roster lines and tally start here. A line is two floats, attack and defense, and then a
 * double: the running total of ships.
 */
export const FREE: usize = TABLES + 2 * TABLE_BYTES;
const LINE_BYTES: usize = 16;

function lineAt(step: u64, from: usize): usize {
  let line = from;
  while (<u64>load<f64>(line, 8) * COLUMNS <= step) line += LINE_BYTES;
  return line;
}

/** Fills one side's table from the roster lines at address `lines`. `side` is 0 for the Rebels. */
export function fillTable(side: i32, lines: usize, ships: f64): void {
  const steps = <u64>ships;
  store<u64>(STEPS_PER_COLUMN + 8 * side, steps);
  for (let column = 0, line = lines; column < COLUMNS; column++) {
    line = lineAt(steps * column, line);
    const isShared = line !== lineAt(steps * (column + 1) - 1, line);
    store<u64>(TABLES + side * TABLE_BYTES + 8 * column, isShared ? <u64>line : load<u64>(line));
  }
}

/** Lemire's exactly uniform draw, for a bound under 2^32. */
function drawBelow(bound: u64): u64 {
  let scaled: u64;
  do {
    let word = load<u64>(SEEDS, 64) + u64(0x9e3779b9) * (u64(1) << 32) + 0x7f4a7c15;
    store<u64>(SEEDS, word, 64);
    word = (word ^ (word >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
    word = (word ^ (word >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
    scaled = ((word ^ (word >> 31)) >> 32) * bound;
  } while (<u32>scaled < <u32>bound && <u32>scaled < (0 - <u32>bound) % <u32>bound);
  return scaled >> 32;
}

function fillDraws(end: i32): void {
  let a = v128.load(SEEDS);
  let b = v128.load(SEEDS, 16);
  let c = v128.load(SEEDS, 32);
  let counter = v128.load(SEEDS, 48);
  const one = i32x4.splat(1);

  for (let at = 0; 2 * at < end; at += 16) {
    const word = i32x4.add(i32x4.add(a, b), counter);
    counter = i32x4.add(counter, one);
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), word);
    v128.store(at, word, DRAW);
  }
  v128.store(SEEDS, a);
  v128.store(SEEDS, b, 16);
  v128.store(SEEDS, c, 32);
  v128.store(SEEDS, counter, 48);
}

/**
 * Looks up each lane's next enemy. Lists in SHARED each vector in which a lane drew a shared column, and
 * returns that list's length in bytes.
 */
function lookUp(end: i32): i32 {
  let listed = 0;
  for (let at = 0; at < end; at += 16) {
    const draw = v128.load16x4_u(at >> 1, DRAW);
    const table = v128.load(at, ENEMY_TABLE);
    const column = i32x4.add(table, i32x4.shr_u(i32x4.shl(draw, 18), 15));
    const first = v128.load64_zero(i32x4.extract_lane(column, 0), TABLES);
    const third = v128.load64_zero(i32x4.extract_lane(column, 2), TABLES);
    const low = v128.load64_lane(i32x4.extract_lane(column, 1), first, 1, TABLES);
    const high = v128.load64_lane(i32x4.extract_lane(column, 3), third, 1, TABLES);
    const defense = f32x4.shuffle(low, high, 1, 3, 5, 7);
    v128.store(at, f32x4.shuffle(low, high, 0, 2, 4, 6), THEIR_ATTACK);
    v128.store(at, defense, THEIR_DEFENSE);
    // Writing every offset, but counting only some, avoids a branch that the processor can't predict.
    store<i32>(listed, at, SHARED);
    listed += 4 * <i32>!i32x4.all_true(defense);
  }
  return listed;
}

function settleShared(start: i32): void {
  for (let at = start; at < start + 16; at += 4) {
    if (load<u32>(at, THEIR_DEFENSE) !== 0) continue;
    const steps = load<u64>(STEPS_PER_COLUMN + 8 * (load<i32>(at, ENEMY_TABLE) >> TABLE_SHIFT));
    const column = load<u16>(at >> 1, DRAW) & (COLUMNS - 1);
    const line = lineAt(steps * column + drawBelow(steps), load<u32>(at, THEIR_ATTACK));
    store<f32>(at, load<f32>(line), THEIR_ATTACK);
    store<f32>(at, load<f32>(line, 4), THEIR_DEFENSE);
  }
}

/** Fights a duel in every lane, as in duel/duel.ts. Drawing has its own loop: short loops pipeline better. */
function fightDuel(end: i32): void {
  fillDraws(end);
  for (let at = 0, listed = lookUp(end); at < listed; at += 4) settleShared(load<i32>(at, SHARED));
  const one = v128.load(ONES);
  for (let at = 0; at < end; at += 16) {
    const theirAttack = v128.load(at, THEIR_ATTACK);
    const theirDefense = v128.load(at, THEIR_DEFENSE);
    const attack = v128.load(at, ATTACK);
    const defense = v128.load(at, DEFENSE);
    const weOpen = f32x4.convert_i32x4_s(i32x4.shr_u(v128.load16x4_u(at >> 1, DRAW), 15));
    const enemyStrikes = f32x4.sub(f32x4.ceil(f32x4.div(theirDefense, attack)), weOpen);
    const holderStrikes = f32x4.sub(f32x4.ceil(f32x4.div(defense, theirAttack)), v128.xor(weOpen, one));
    const left = f32x4.sub(defense, f32x4.mul(theirAttack, enemyStrikes));
    const theirLeft = f32x4.sub(theirDefense, f32x4.mul(attack, holderStrikes));
    const falls = f32x4.lt(left, one);
    const nextTable = v128.xor(v128.load(at, ENEMY_TABLE), i32x4.shl(i32x4.shr_u(falls, 31), TABLE_SHIFT));
    v128.store(at, v128.bitselect(theirAttack, attack, falls), ATTACK);
    // Exactly one of the two is above 0: the winner's remaining defense.
    v128.store(at, f32x4.pmax(left, theirLeft), DEFENSE);
    v128.store(at, nextTable, ENEMY_TABLE);
    v128.store(at, i32x4.add(v128.load(at, REBEL_KILLS), i32x4.shr_u(nextTable, TABLE_SHIFT)), REBEL_KILLS);
  }
}

/**
 * Adds 1 to UNDECIDED in each lane whose Rebel kills are above `tooFew` and below `enough`. Returns whether
 * there is such a lane.
 */
function countUndecided(end: i32, tooFew: i32, enough: i32): bool {
  const low = i32x4.splat(tooFew);
  const high = i32x4.splat(enough);
  let any = i32x4.splat(0);
  for (let at = 0; at < end; at += 16) {
    const kills = v128.load(at, REBEL_KILLS);
    const isUndecided = v128.and(i32x4.gt_s(kills, low), i32x4.gt_s(high, kills));
    v128.store(at, i32x4.sub(v128.load(at, UNDECIDED), isUndecided), UNDECIDED);
    any = v128.or(any, isUndecided);
  }
  return v128.any_true(any);
}

/**
 * Starts each battle with a dummy holder that has no attack. The first real ship destroys it unharmed, and so
 * becomes the holder.
 */
function openBattles(end: i32, rebelOpens: bool): void {
  for (let at = 0; at < end; at += 16) {
    v128.store(at, f32x4.splat(0), ATTACK);
    v128.store(at, f32x4.splat(1), DEFENSE);
    v128.store(at, i32x4.splat(rebelOpens ? 0 : TABLE_BYTES), ENEMY_TABLE);
    v128.store(at, i32x4.splat(rebelOpens ? -1 : 0), REBEL_KILLS);
    v128.store(at, i32x4.splat(0), UNDECIDED);
  }
  fightDuel(end);
}

/** Tallies `runs` battles in the i32 array `tally`, at index 2 * ships left, plus 1 if the Rebels won. */
export function fight(runs: i32, rebels: i32, imperials: i32, rebelsAreArmed: bool, tally: usize): void {
  const shortest = min(rebels, imperials);
  for (let done = 0; done < runs; done += LANES) {
    const lanes = min(LANES, runs - done);
    const end = (4 * lanes + 15) & ~15;
    openBattles(end, rebelsAreArmed);
    // A lane whose battle is decided keeps fighting with the others. That changes neither its winner nor its
    // survivors.
    for (let duels = 1; duels < rebels + imperials; duels++) {
      fightDuel(end);
      if (duels >= shortest && !countUndecided(end, duels - rebels, imperials)) break;
    }
    for (let at = 0; at < 4 * lanes; at += 4) {
      const shipsLeft = rebels + imperials - shortest - load<i32>(at, UNDECIDED);
      const count = tally + 4 * (2 * shipsLeft + <i32>(load<i32>(at, REBEL_KILLS) >= imperials));
      store<i32>(count, load<i32>(count) + 1);
    }
  }
}
