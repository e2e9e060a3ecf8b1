import type { Section } from "@flotilla/report";
import { percent, plural } from "@flotilla/report/text";
import { type Balance, MOST_OFFERED } from "../analysis/balance.ts";
import {
  type Change,
  formatAmount,
  type Proposal,
  parseChange,
  shipsAffectedBy,
} from "../analysis/change.ts";
import { type Chances, gapFrom, isFair } from "../chances.ts";
import { FILE_ORDER } from "../ship.ts";
import { kindOfStat, nameOfStat, notationOf } from "../stats.ts";
import type { Matchup } from "../teams.ts";
import { curveOf } from "./sweep.ts";
import {
  chanceInWords,
  chanceText,
  describeTeams,
  type FleetReport,
  marginColumns,
  nameOf,
  sampledNote,
  settingsOf,
  sharesInWords,
  sideInWords,
  sizeLabel,
  theSide,
} from "./words.ts";

const hasTies = ({ stalemate, draw, undecided }: Chances): boolean => Boolean(stalemate || draw || undecided);
const settingOf = ({ set }: Proposal): string => set[set.length - 1];
const changeOf = ({ names }: Matchup, proposal: Proposal): Change => parseChange(settingOf(proposal), names);

function whoseStat(matchup: Matchup, { side, ship, stat }: Change): string {
  const name = nameOf(matchup, side);
  return `the ${nameOfStat(stat) === "vs" ? `damage ${stat}` : stat} of ${ship === undefined ? `every ${name} ship` : `${theSide(matchup, side)} ${ship}`}`;
}

function inWords(matchup: Matchup, change: Change): string {
  const { kind, value, stat } = change;
  const whose = whoseStat(matchup, change);
  if (kind === "set") return `set ${whose} to ${formatAmount(change)}`;
  if (kind === "percent")
    return `${value < 100 ? "lower" : "raise"} ${whose} by ${Number(Math.abs(value - 100).toFixed(3))}%`;
  const isByFace = shipsAffectedBy(matchup.rosters, change).some((ship) => notationOf(ship, stat));
  const steps =
    kindOfStat(stat).form === "share"
      ? plural(Math.abs(value), isByFace ? "face" : "point")
      : Math.abs(value);
  return `${value < 0 ? "lower" : "raise"} ${whose} by ${steps}`;
}

function verdictOf(matchup: Matchup, balance: Balance, isAsked: boolean): string {
  const { target, changes, curve, exhaustive } = balance;
  const aim =
    percent(target, 2).replace(/\.?0+%/, "%") +
    (hasTies(balance) ? " of the battles that have a winner" : "");
  const isPlain = !hasTies(balance) && !matchup.names;
  const now = isPlain
    ? `The Rebels now win ${chanceText(balance, "rebel")} of battles`
    : sharesInWords(matchup, balance, "now win", "battles");
  if (isFair(balance, target)) return `${now}. That is within a point of ${aim}, so change nothing.`;
  const best = changes.at(0);
  const outcomeOf = (chances: Chances): string =>
    isPlain
      ? chanceInWords(chances)
      : `${sideInWords(matchup, "rebel")} ${chanceText(chances, "rebel")} against ${chanceText(chances, "imperial")}`;
  const advice = best && `${inWords(matchup, changeOf(matchup, best))}, which gives ${outcomeOf(best)}.`;
  if (best && isFair(best, target))
    return `${now}. To bring ${isPlain ? "that" : sideInWords(matchup, "rebel")} to ${aim}, ${advice}`;
  const nearest = advice ? `The nearest is to ${advice}` : "None comes nearer than the present one.";
  if (!isAsked) return `${now}. No single change that was tried comes within a point of ${aim}. ${nearest}`;
  const [first, last] = [curve[0], curve[curve.length - 1]].map((point) => changeOf(matchup, point));
  const values = exhaustive ? "No value" : `None of the ${curve.length} values tried`;
  return `${now}. ${values} from ${formatAmount(first)} to ${formatAmount(last)} for ${whoseStat(matchup, first)} comes within a point of ${aim}. ${nearest}`;
}

/** `isAsked` is whether the user named the stat to vary. */
export function balanceReport(matchup: Matchup, balance: Balance, isAsked: boolean): FleetReport {
  const { target, changes, curve } = balance;
  const sizes = balance.sizes.filter((size) => gapFrom(size, target) < gapFrom(balance, target));
  const results = [balance, ...changes, ...sizes];
  // If a battle can end with no winner, one side's chance alone doesn't show how fair it is.
  const sides = results.some(hasTies) ? FILE_ORDER : (["rebel"] as const);
  const fairness = (chances: Chances): string[] => [
    ...sides.map((side) => chanceText(chances, side)),
    isFair(chances, target) ? "yes" : "no",
  ];
  const chanceHeads = sides.map((side) => `${nameOf(matchup, side)} chance`);
  const [fairestSize] = sizes;
  const charts = curve.length > 1 ? [curveOf(matchup, curve, target)] : [];
  const sections: Section[] = [];
  if (changes.length > 0) {
    sections.push({
      heading: "Changes, each to be made alone",
      text: changes[0].sampled
        ? "Those within a point of the target come first. The figures come from a fresh sample."
        : "Those within a point of the target come first, and of those the gentlest.",
      charts,
      table: {
        head: ["--set", ...chanceHeads, "Fair"],
        best: 0,
        rows: changes.slice(0, MOST_OFFERED).map((change) => [settingOf(change), ...fairness(change)]),
      },
    });
  } else if (charts.length > 0) sections.push({ heading: "The values tried", charts });
  if (fairestSize) {
    sections.push({
      heading: "Other team sizes",
      text: `With the ships as they are, the fairest is ${describeTeams({ ...matchup, ships: fairestSize.ships })}.`,
      table: {
        head: [FILE_ORDER.map((side) => nameOf(matchup, side)).join(" v "), ...chanceHeads, "Fair"],
        rows: sizes.map((size) => [String(sizeLabel({ ...matchup, ships: size.ships })), ...fairness(size)]),
      },
    });
  }
  const margins = marginColumns(results);
  return {
    title: "Balance",
    conclusion: verdictOf(matchup, balance, isAsked) + sampledNote(results),
    settings: settingsOf(matchup, results),
    sections,
    csv: () => [
      ["set", "ships", "rebel", ...margins.head],
      ...changes.map((change) => [
        settingOf(change),
        sizeLabel(matchup),
        change.rebel,
        ...margins.cellsOf(change),
      ]),
      ...sizes.map((size) => [
        null,
        sizeLabel({ ...matchup, ships: size.ships }),
        size.rebel,
        ...margins.cellsOf(size),
      ]),
    ],
  };
}
