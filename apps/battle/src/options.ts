import {
  asArgument,
  bomOption,
  countOption,
  csvOption,
  MAIN_OPTIONS,
  onlyOne,
  seedOption,
} from "@flotilla/command";
import {
  type BySide,
  type ColumnChoices,
  FIELDS,
  foldedLabel,
  MAX_ROUNDS,
  parseDie,
  RULE_NAMES,
} from "@flotilla/fleet";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SHIPS, parseSize } from "./teams.ts";

export const gather = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Adds one `--column FIELD=LABEL` to the earlier ones. */
function parseColumn(text: string, earlier: ColumnChoices = {}): ColumnChoices {
  const [, name = "", label = ""] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  const field = FIELDS.find((each) => each === foldedLabel(name));
  if (field) return { ...earlier, [field]: label.trim() };
  throw new InvalidArgumentError(`Write it as defense=Hull. The fields are ${FIELDS.join(", ")}.`);
}

function parseNames(text: string): BySide<string> {
  const [imperial, rebel, ...rest] = text.split(",").map((name) => name.trim());
  if (imperial && rebel && rest.length === 0) return { imperial, rebel };
  throw new InvalidArgumentError("Give two names, in the order of the files, as in Axis,Allies.");
}

function parseCost(text: string): number {
  return /^\d*\.\d+$/.test(text) ? Number(text) : countOption(0, Number.MAX_SAFE_INTEGER)(text);
}

export function budgetOption(description: string): Option {
  return new Option("--budget <cost>", description).argParser(parseCost);
}

export function sizeOption(ifNotGiven = `default: ${DEFAULT_SHIPS}`): Option {
  const description = `draw this many ships a side (${ifNotGiven}; with dice, the files are the teams)`;
  return new Option("--ships <n|3v5>", description).argParser(parseSize);
}

export function inOrderOption(): Option {
  return new Option("--in-order", "take each file as the team, in order").conflicts([
    "ships",
    "team",
    "budget",
  ]);
}

export function buyingOption(): Option {
  return budgetOption("each side spends this much on random ships").conflicts("ships");
}

/** Adds the options that every command takes: how rosters are read, the combat rule, and where results go. */
export function withCommonOptions(command: Command): Command {
  return command
    .optionsGroup("Rosters and rules:")
    .addOption(
      new Option(
        "--rule <name>",
        "how ships fight (default: volley if a roster has dice, or else duel)",
      ).choices(RULE_NAMES),
    )
    .option(
      "--rounds <n>",
      "stop a battle after this many rounds (not for the duel)",
      countOption(1, MAX_ROUNDS),
    )
    .option(
      "--to-hit <die>",
      "the die for accuracies such as 7 or 7+: d10+ hits on that or more, d6- on that or less",
      asArgument((text) => parseDie(text) && text),
    )
    .option(
      "--column <field=label>",
      "the column that holds a field, as in defense=Hull (repeatable)",
      parseColumn,
    )
    .optionsGroup("Results:")
    .addOption(seedOption())
    .option("--json", "print one JSON document")
    .addOption(csvOption("write the results as CSV, to stdout if no file is named"))
    .addOption(bomOption())
    .option("--report <file.html>", "write a page with charts", onlyOne)
    .optionsGroup(MAIN_OPTIONS);
}

/** Adds the options of a command that has two sides. `teams` are its options for choosing the teams. */
export function withTwoSides(command: Command, ...teams: Option[]): Command {
  command.allowExcessArguments(false);
  for (const option of teams) command.addOption(option);
  command
    .optionsGroup("Sides:")
    .option("--team <side>", "take that side's file as its team, in order")
    .option(
      "--set <side[:ship]:stat=value>",
      "change a stat first, as in rebel:attack=85% (repeatable)",
      gather,
    )
    .option("--names <first,second>", "what to call the sides (default: Imperial,Rebel)", parseNames);
  return withCommonOptions(command);
}
