import type { Interval } from "@flotilla/batch";
import { describeRules, parseRecord } from "@flotilla/engine";
import type { Report, Section } from "@flotilla/report";
import type { CsvRow } from "@flotilla/report/csv";
import { count, percent, plural, type Table } from "@flotilla/report/text";
import { forfeitScore } from "../bench/tally.ts";
import { GAMES_PER_MATCH } from "./grader.ts";
import { replaySection } from "./replay.ts";
import type { ClassSettings, StoredFault, StudentResult } from "./results.ts";
import type { ClassStanding } from "./standings.ts";
import type { Submission } from "./submissions.ts";

/** A bot is flagged as suspicious if its whole interval beats the expert's score by over this many shots. */
const SUSPICIOUS_LEAD = 4;
const GAVE_UP = "It kept failing, so the rest were forfeited unplayed.";
const FAULT_MEANINGS: Readonly<Record<string, string>> = {
  build: "it could not be built or started",
  crash: "it crashed",
  late: "it took too long to reply",
  malformed: "it wrote something that the protocol doesn't allow",
  flood: "it wrote too much",
  "illegal-layout": "it placed its ships illegally",
  "repeated-shot": "it fired at a square twice",
  memory: "it used too much memory",
};

export interface GradedClass {
  readonly settings: ClassSettings;
  readonly standings: readonly ClassStanding[];
  /** Each student's result, by the submission's name. */
  readonly results: ReadonlyMap<
    string,
    StudentResult & { readonly trialFault?: StoredFault; readonly remark?: string }
  >;
  /** The built-in levels' scores on the same layouts. */
  readonly levels: ReadonlyMap<string, number>;
}

const halfWidthText = (interval: Interval | null): string =>
  interval ? `±${((interval.high - interval.low) / 2).toFixed(2)}` : "-";
const meaningOf = (kind: string): string => FAULT_MEANINGS[kind] ?? kind;

/** The seed is left out, since these settings go on pages that students see. */
function settingsShown({ rules, games, matches }: ClassSettings): Report["settings"] {
  return {
    Rules: describeRules(rules),
    Games: `${count(games)} each, on the same layouts`,
    ...(matches > 0 && { "Round robin": `${plural(matches * GAMES_PER_MATCH, "game")} for each pair` }),
  };
}

function gapToNext({ rank, withinNoiseOfNext }: ClassStanding, next: ClassStanding | undefined): string {
  if (!next) return "";
  if (next.rank === rank) return "tied";
  return withinNoiseOfNext ? "within noise" : "clear";
}

export function standingsTable({ standings, settings }: GradedClass): Table {
  const ifMatches = (cells: string[]): string[] => (settings.matches > 0 ? cells : []);
  return {
    ranks: standings.map(({ rank }) => rank),
    head: ["Student", "Score", "95%", "Forfeits", "Gap to next", ...ifMatches(["Elo", "Wins"])],
    rows: standings.map(({ name, score, interval, faults, roundRobin }, index) => [
      name,
      score.toFixed(2),
      halfWidthText(interval),
      count(faults),
      gapToNext(standings[index], standings[index + 1]),
      ...ifMatches(
        roundRobin ? [roundRobin.elo.toFixed(0), percent(roundRobin.wins / roundRobin.games, 0)] : ["-", "-"],
      ),
    ]),
    key: `A score is mean shots to sink the fleet, and lower is better. A forfeit counts as ${forfeitScore(settings.rules)} shots. "Within noise" means that other layouts could swap those two ranks.`,
  };
}

/** A note for the teacher on one submission. It may quote the bot's output, so it is kept off the pages. */
export function noteOn({ results, levels }: GradedClass, { name, interval, faults }: ClassStanding): string {
  const { faults: [fault] = [], stoppedAt, trialFault, remark } = results.get(name) ?? {};
  const isSuspicious = interval && interval.high < (levels.get("expert") ?? 0) - SUSPICIOUS_LEAD;
  return [
    isSuspicious && "It is far better than the best known play. Read its code.",
    fault &&
      (fault.kind === "build"
        ? fault.message
        : `${plural(faults, "forfeit")}. In the first, ${FAULT_MEANINGS[fault.kind]}: ${fault.message}`),
    stoppedAt && fault?.kind !== "build" && GAVE_UP,
    trialFault && !fault && `It can't play the round robin: ${trialFault.message}`,
    remark,
  ]
    .filter(Boolean)
    .join(" ");
}

export function standingsCsv(graded: GradedClass, submissions: readonly Submission[]): CsvRow[] {
  const submissionsByName = new Map(submissions.map((submission) => [submission.name, submission]));
  const ifMatches = (cells: CsvRow): CsvRow => (graded.settings.matches > 0 ? cells : []);
  const rounded = (value: number | undefined): number | null =>
    value === undefined ? null : Number(value.toFixed(4));
  return [
    [
      "rank",
      "name",
      "score",
      "low",
      "high",
      "games",
      "faults",
      "within_noise_of_next",
      ...ifMatches(["elo", "wins", "match_games"]),
      "id",
      "sent_late",
      "note",
    ],
    ...graded.standings.map((standing) => {
      const { rank, name, score, interval, games, faults, withinNoiseOfNext, roundRobin } = standing;
      const { id, isLate } = submissionsByName.get(name) as Submission;
      return [
        rank,
        name,
        ...[score, interval?.low, interval?.high].map(rounded),
        games,
        faults,
        withinNoiseOfNext ? "yes" : "no",
        ...ifMatches([
          roundRobin ? Math.round(roundRobin.elo) : null,
          roundRobin?.wins ?? null,
          roundRobin?.games ?? null,
        ]),
        id,
        isLate ? "yes" : null,
        noteOn(graded, standing).replace(/\s+/g, " "),
      ];
    }),
  ];
}

function levelTable({ levels }: GradedClass, own?: ClassStanding): Table {
  const rows = [
    ...[...levels].map(([level, score]) => ({ name: `Computer (${level})`, score })),
    ...(own ? [{ name: "Your bot", score: own.score }] : []),
  ];
  return {
    head: ["Player", "Score"],
    rows: rows.sort((a, b) => a.score - b.score).map(({ name, score }) => [name, score.toFixed(2)]),
  };
}

export function leaderboard(graded: GradedClass): Report {
  const [first] = graded.standings;
  const doubt = first.withinNoiseOfNext ? ", although the next is within noise of it" : "";
  return {
    title: "Leaderboard",
    conclusion:
      first.faults === first.games
        ? "No submission finished a game."
        : `${first.name} leads ${plural(graded.standings.length, "submission")} with ${first.score.toFixed(2)} shots a game${doubt}.`,
    settings: settingsShown(graded.settings),
    sections: [
      { heading: "Standings", table: standingsTable(graded) },
      { heading: "The built-in levels, on the same layouts", table: levelTable(graded) },
    ],
  };
}

function faultSections({
  games,
  practice,
  stoppedAt,
  trialFault,
}: StudentResult & { trialFault?: StoredFault }): Section[] {
  const kinds = new Set([
    ...games.filter((result) => typeof result === "string"),
    ...practice.faults.map(({ kind }) => kind),
  ]);
  const sections = [...kinds].map((kind): Section => {
    const [example, forfeits] = [
      practice.faults.find((fault) => fault.kind === kind),
      games.filter((result) => result === kind).length,
    ];
    const stop = stoppedAt && games.at(-1) === kind && kind !== "build" ? ` ${GAVE_UP}` : "";
    const details = example
      ? `${kind === "build" ? "" : "In a practice game: "}${example.message}`
      : "It didn't happen in the practice games, and output from marked games is not shown.";
    return {
      heading: `Fault: ${meaningOf(kind)}`,
      text: `This cost ${plural(forfeits, "marked game")}.${stop}\n${details}`,
      code: example?.stderr.join("\n"),
    };
  });
  if (!trialFault || kinds.has(trialFault.kind)) return sections;
  return [
    ...sections,
    {
      heading: `Left out of the round robin: ${meaningOf(trialFault.kind)}`,
      text: trialFault.message,
      code: trialFault.stderr.join("\n"),
    },
  ];
}

function lossSection({
  games,
  impossible,
  hunting,
  finishing,
}: NonNullable<StudentResult["practice"]["losses"]>): Section {
  return {
    heading: "Where the shots were lost",
    text: `These come from the ${plural(games, "practice game")} that your bot finished. A shot with a 20% chance, where the best square had 50%, gives up 0.3 of a hit.`,
    table: {
      head: ["Loss", "In an average game"],
      rows: [
        ["Shots at squares where no ship could be", impossible.toFixed(1)],
        ["Hits given up while searching for a ship", hunting.toFixed(1)],
        ["Hits given up while finishing a damaged ship", finishing.toFixed(1)],
      ],
    },
  };
}

/** One student's feedback page. It names no classmate, and shows no output or layout from a marked game. */
export function feedback(graded: GradedClass, standing: ClassStanding): Report {
  const { name, score, rank, interval, games, faults, roundRobin } = standing;
  const result = graded.results.get(name) as StudentResult;
  const { losses, game } = result.practice;
  const matches = roundRobin
    ? ` It won ${count(roundRobin.wins)} of its ${count(roundRobin.games)} games in the round robin.`
    : "";
  return {
    title: `Feedback for ${name}`,
    conclusion:
      faults === games
        ? `Your bot finished no game, so it gets the worst score, ${score} shots. The reason is below.`
        : `Your bot scores ${score.toFixed(2)} ${halfWidthText(interval).replace("-", "")} shots a game, and ranks ${rank} of ${graded.standings.length}. Lower is better.${matches}`,
    settings: settingsShown(graded.settings),
    sections: [
      ...faultSections(result),
      { heading: "Beside the built-in levels", table: levelTable(graded, standing) },
      ...(losses ? [lossSection(losses)] : []),
      ...(game ? [replaySection(parseRecord(game))] : []),
    ],
  };
}
