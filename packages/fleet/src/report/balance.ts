import type { Section } from "@flotilla/report";
import { count, percent } from "@flotilla/report/text";
import type { Balance, Proposal } from "../analysis/balance.ts";
import type { Change } from "../analysis/change.ts";
import { makeAmount, parseChange } from "../analysis/change.ts";
import type { Chances } from "../chances.ts";
import { gapFrom, isFair } from "../chances.ts";
import type { Matchup } from "../teams.ts";
import { curveOf } from "./sweep.ts";
import {
  chanceInWords,
  describeTeams,
  type FleetReport,
  SIDE_NAMES,
  sharesInWords,
  sizeLabel,
} from "./words.ts";

const MOST_OFFERED = 8;

const settingOf = ({ set }: Proposal): string => set[set.length - 1];
const changeOf = (proposal: Proposal): Change => parseChange(settingOf(proposal));
const whoseStat = ({ side, ship, stat }: Change): string =>
  `the ${stat} of ${ship === undefined ? `every ${SIDE_NAMES[side]} ship` : `the ${SIDE_NAMES[side]} ${ship}`}`;

function inWords(change: Change): string {
  const { value, isPercent } = change;
  if (!isPercent) return `set ${whoseStat(change)} to ${count(value)}`;
  return `${value < 100 ? "lower" : "raise"} ${whoseStat(change)} by ${Number(Math.abs(value - 100).toFixed(3))}%`;
}

function verdictOf(balance: Balance, isAsked: boolean): string {
  const { target, stalemate, changes, curve, exhaustive } = balance;
  const aim =
    percent(target, 2).replace(/\.?0+%/, "%") + (stalemate > 0 ? " of the battles that have a winner" : "");
  const now =
    stalemate > 0
      ? sharesInWords(balance, "now win", "battles")
      : `The Rebels now win ${percent(balance.rebel)} of battles`;
  if (isFair(balance, target)) return `${now}. That is within a point of ${aim}, so change nothing.`;
  const best = changes.at(0);
  const advice = best && `${inWords(changeOf(best))}, which gives ${chanceInWords(best)}.`;
  if (best && isFair(best, target)) return `${now}. To bring that to ${aim}, ${advice}`;
  const nearest = advice ? `The nearest is to ${advice}` : "None comes nearer than the present one.";
  if (!isAsked) return `${now}. No single change that was tried comes within a point of ${aim}. ${nearest}`;
  const [first, last] = [curve[0], curve[curve.length - 1]].map(changeOf);
  const values = exhaustive ? "No value" : `None of the ${curve.length} values tried`;
  return `${now}. ${values} from ${makeAmount(first)} to ${makeAmount(last)} for ${whoseStat(first)} comes within a point of ${aim}. ${nearest}`;
}

/** `isAsked` is whether the user named the stat to vary. */
export function balanceReport(matchup: Matchup, balance: Balance, isAsked: boolean): FleetReport {
  const { target, changes, curve } = balance;
  const sizes = balance.sizes.filter((size) => gapFrom(size, target) < gapFrom(balance, target));
  const fairness = (chances: Chances): string[] => [
    chanceInWords(chances),
    isFair(chances, target) ? "yes" : "no",
  ];
  const [fairestSize] = sizes;
  const charts = curve.length > 1 ? [curveOf(curve, target)] : [];
  const sections: Section[] = [];
  if (changes.length > 0) {
    sections.push({
      heading: "Changes, each to be made alone",
      text: "Those within a point of the target come first, and of those the gentlest.",
      charts,
      table: {
        head: ["--set", "Rebel chance", "Fair"],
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
        head: ["Imperial v Rebel", "Rebel chance", "Fair"],
        rows: sizes.map((size) => [String(sizeLabel({ ...matchup, ships: size.ships })), ...fairness(size)]),
      },
    });
  }
  return {
    title: "Balance",
    conclusion: verdictOf(balance, isAsked),
    settings: { Teams: describeTeams(matchup) },
    sections,
    csv: () => [
      ["set", "ships", "rebel"],
      ...changes.map((change) => [settingOf(change), sizeLabel(matchup), change.rebel]),
      ...sizes.map(({ ships, rebel }) => [null, sizeLabel({ ...matchup, ships }), rebel]),
    ],
  };
}
