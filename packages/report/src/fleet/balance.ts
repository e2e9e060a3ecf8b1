import {
  type Balance,
  type Change,
  isFair,
  type Matchup,
  makeAmount,
  type Proposal,
  parseChange,
} from "@flotilla/fleet";
import { count, percent } from "@flotilla/text";
import type { Section } from "../account.ts";
import { curveOf } from "./sweep.ts";
import { describeTeams, type FleetReport, SIDE_NAMES, sizeLabel } from "./words.ts";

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

function verdictOf({ target, rebel, changes: [best], curve, exhaustive }: Balance, isAsked: boolean): string {
  const aim = percent(target, 2).replace(/\.?0+%/, "%");
  const now = `The Rebels now win ${percent(rebel)} of battles`;
  if (isFair(rebel, target) && best.rebel === rebel)
    return `${now}, which is within a point of ${aim} already.`;
  const advice = `${inWords(changeOf(best))}, which gives ${percent(best.rebel)}.`;
  if (isFair(best.rebel, target)) return `${now}. To bring that to ${aim}, ${advice}`;
  const [first, last] = [curve[0], curve[curve.length - 1]].map((point) => makeAmount(changeOf(point)));
  const values = `${exhaustive ? "No value" : `None of the ${curve.length} values tried`} from ${first} to ${last} for ${whoseStat(changeOf(best))}`;
  const nearest =
    best.rebel === rebel ? "None comes nearer than the present one." : `The nearest is to ${advice}`;
  return `${now}. ${isAsked ? values : "No single change that was tried"} comes within a point of ${aim}. ${nearest}`;
}

/** `isAsked` is whether the user named the stat to vary. */
export function balanceReport(matchup: Matchup, balance: Balance, isAsked: boolean): FleetReport {
  const { target, changes, sizes, curve } = balance;
  const fairness = (rebel: number): string[] => [percent(rebel), isFair(rebel, target) ? "yes" : "no"];
  const [fairestSize] = sizes;
  const sections: Section[] = [
    {
      heading: "Changes, each to be made alone",
      text: "Those within a point of the target come first, and of those the gentlest.",
      charts: curve.length > 1 ? [curveOf(curve, target)] : [],
      table: {
        head: ["--set", "Rebel chance", "Fair"],
        best: 0,
        rows: changes.slice(0, MOST_OFFERED).map((change) => [settingOf(change), ...fairness(change.rebel)]),
      },
    },
  ];
  if (fairestSize) {
    sections.push({
      heading: "Other team sizes",
      text: `With the ships as they are, the fairest is ${describeTeams({ ...matchup, ships: fairestSize.ships })}.`,
      table: {
        head: ["Imperial v Rebel", "Rebel chance", "Fair"],
        rows: sizes.map(({ ships, rebel }) => [String(sizeLabel({ ...matchup, ships })), ...fairness(rebel)]),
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
