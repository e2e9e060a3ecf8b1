// The volley rule worked out the slow way, with none of the simulator's code: every roll of every shot, round by round.

const SIDES = ["rebel", "imperial"];

/** Each `[value, chance]` of a number, or of dice such as `2d3+1`. */
function outcomesOf(value, dice) {
  if (!dice) return [[value, 1]];
  const [, count, sides, bonus] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(dice);
  let totals = [Number(bonus ?? 0)];
  for (let die = 0; die < Number(count || 1); die++)
    totals = totals.flatMap((total) => Array.from({ length: Number(sides) }, (_, face) => total + face + 1));
  return totals.map((total) => [Math.max(0, total), 1 / totals.length]);
}

function merged(entries) {
  const sums = new Map();
  for (const [state, chance] of entries) {
    const key = JSON.stringify(state);
    if (chance > 0) sums.set(key, [state, (sums.get(key)?.[1] ?? 0) + chance]);
  }
  return [...sums.values()];
}

/** A type's name matches in any case. */
function bonusOf({ vs = {} }, { type }) {
  return Object.entries(vs).find(([key]) => key.toLowerCase() === type.toLowerCase())?.[1] ?? 1;
}

/** A side's state is `[absorbLeft, lost, damageToFront]`. */
function afterShot([[absorb, lost, damage], chance], attacker, team) {
  const [target, accuracy] = [team[lost], attacker.accuracy ?? 1];
  if (!target) return [[[absorb, lost, damage], chance]];
  const hits = outcomesOf(attacker.attack, attacker.notation?.attack).map(([roll, share]) => {
    const total = damage + Math.max(0, Math.round(roll * bonusOf(attacker, target)) - (target.armor ?? 0));
    const hurt = total >= target.defense + (target.shields ?? 0) ? [0, lost + 1, 0] : [0, lost, total];
    return [absorb > 0 ? [absorb - 1, 0, 0] : hurt, chance * accuracy * share];
  });
  return [[[absorb, lost, damage], chance * (1 - accuracy)], ...hits];
}

function afterVolley(state, attackers, team) {
  return attackers
    .filter(({ attack, notation }) => attack > 0 || notation?.attack)
    .reduce(
      (states, attacker) =>
        merged(
          outcomesOf(attacker.shots ?? 1, attacker.notation?.shots).flatMap(([shots, share]) => {
            let after = states.map(([each, chance]) => [each, chance * share]);
            for (let shot = 0; shot < shots; shot++)
              after = merged(after.flatMap((entry) => afterShot(entry, attacker, team)));
            return after;
          }),
        ),
      [[state, 1]],
    );
}

/** `teams` list every ship singly. */
export function enumerateVolleys(teams, limit = Number.POSITIVE_INFINITY) {
  const result = { rebel: 0, imperial: 0, draw: 0, stalemate: 0, undecided: 0, meanRounds: 0, lost: [0, 0] };
  const end = (ending, states, chance) => {
    result[ending] += chance;
    for (const side of [0, 1]) result.lost[side] += chance * states[side][1];
  };
  const [ours, theirs] = SIDES.map((side) => teams[side]);
  const known = new Map();
  const roundFrom = (a, b) => {
    const key = `${a} ${b}`;
    if (!known.has(key))
      known.set(key, [afterVolley(a, theirs.slice(b[1]), ours), afterVolley(b, ours.slice(a[1]), theirs)]);
    return known.get(key);
  };
  let live = [
    [[ours, theirs].map((team) => [team.reduce((sum, { absorb = 0 }) => sum + absorb, 0), 0, 0]), 1],
  ];
  for (let round = 0; round < limit && live.some(([, chance]) => chance > 1e-15); round++) {
    const next = [];
    for (const [[a, b], chance] of live) {
      const [ourStates, theirStates] = roundFrom(a, b);
      const isStuck = [ourStates, theirStates].every(
        (states, side) => states.length === 1 && `${states[0][0]}` === `${[a, b][side]}`,
      );
      if (isStuck && limit === Number.POSITIVE_INFINITY) {
        end("stalemate", [a, b], chance);
        continue;
      }
      result.meanRounds += chance;
      for (const [ourState, ourChance] of ourStates) {
        for (const [theirState, theirChance] of theirStates) {
          const [weLive, theyLive] = [ourState[1] < ours.length, theirState[1] < theirs.length];
          const outcome = [[ourState, theirState], chance * ourChance * theirChance];
          if (weLive && theyLive) next.push(outcome);
          else end(weLive ? "rebel" : theyLive ? "imperial" : "draw", ...outcome);
        }
      }
    }
    live = merged(next);
  }
  for (const [states, chance] of live) end("undecided", states, chance);
  return result;
}
