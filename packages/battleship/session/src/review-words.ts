import type { GradedShot, Skill } from "@flotilla/ai";
import { type Labels, type Rules, squareName } from "@flotilla/engine";
import { plural } from "@flotilla/report/text";
import { oddsWords } from "./news.ts";
import { reasonWords } from "./reason-words.ts";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const signed = (hits: number): string => `${hits <= -0.05 ? "-" : "+"}${Math.abs(hits).toFixed(1)}`;

/** Compares a shot's chance of a hit with the best square's chance. */
export function chanceWords({ chance, best, exact }: GradedShot, labels: Labels = {}): string {
  const [own, top] = [chance, best.chance].map((each) => oddsWords(each, exact));
  return own === top
    ? `${own} chance, as good as any`
    : `${own} chance; ${squareName(best, labels)} had ${top}`;
}

const QUARTERS = ["a quarter of a shot", "half a shot", "three quarters of a shot", "a shot"];

/** Says what a mistake cost, and why. Returns "" if the shot was not a mistake. */
export function mistakeWords(rules: Rules, shot: GradedShot, labels: Labels): string {
  const { cost, reason } = shot;
  return reason
    ? `A mistake that cost about ${QUARTERS[Math.round(4 * cost) - 1]}. ${reasonWords(rules, reason, squareName(shot, labels))}`
    : "";
}

export function skillWords({ shots, hits, skill, luck, accuracy }: Skill): string {
  return (
    `${plural(hits, "hit")} in ${plural(shots, "shot")}. Aim ${percent(accuracy)}, where 0% is firing anywhere and 100% is always the likeliest square.\n` +
    `Against a random square on each turn, skill added ${signed(skill)} hits, and luck ${signed(luck)}.`
  );
}

export const REVIEW_ASSUMES = "Chances assume a random layout.";
