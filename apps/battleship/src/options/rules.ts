import { asArgument, countOption, MAIN_OPTIONS, UsageError } from "@flotilla/command";
import {
  FEEDBACKS,
  type Fleet,
  MAX_SALVO,
  MAX_SIDE,
  makeRules,
  PRESETS,
  type Preset,
  parseFleet,
  parseSize,
  type Rules,
} from "@flotilla/engine";
import { type Command, Option } from "commander";

export interface RuleOptions {
  readonly rules?: Preset;
  readonly size?: Pick<Rules, "rows" | "cols">;
  readonly fleet?: Fleet;
  readonly touching?: boolean;
  readonly feedback?: Rules["feedback"];
  readonly salvo?: number;
}

export const RULE_FLAGS = ["rules", "size", "fleet", "touching", "feedback", "salvo"];

export function withRules(command: Command): Command {
  return command
    .optionsGroup("Rules:")
    .addOption(
      new Option("--rules <preset>", "the rule set (default: classic)").choices(Object.keys(PRESETS)),
    )
    .option("--size <RxC>", `rows by columns, up to ${MAX_SIDE}x${MAX_SIDE}`, asArgument(parseSize))
    .option(
      "--fleet <ships>",
      "lengths and shapes, as in 5,4,3,3,2 or xxx/x..,xx/xx,2",
      asArgument(parseFleet),
    )
    .option("--no-touching", "ships may not touch, even at a corner")
    .addOption(new Option("--feedback <kind>", "what a hit and a sinking tell").choices(FEEDBACKS))
    .option(
      "--salvo <n>",
      "turns of this many shots, all chosen before any is answered",
      countOption(1, MAX_SALVO),
    )
    .optionsGroup(MAIN_OPTIONS);
}

/** Only the settings that the flags change. */
function ruleChanges({ rules, size, fleet, touching, feedback, salvo }: RuleOptions): Partial<Rules> {
  return {
    ...(rules && PRESETS[rules]),
    ...size,
    ...fleet,
    ...(touching === false && { touching }),
    ...(feedback && { feedback }),
    ...(salvo && { salvoSize: salvo }),
  };
}

export function rulesFrom(options: RuleOptions): Rules {
  return makeRules(ruleChanges(options));
}

export function hasRuleFlags(options: RuleOptions): boolean {
  return Object.keys(ruleChanges(options)).length > 0;
}

export function refuseRuleFlags(options: RuleOptions, because: string): void {
  if (hasRuleFlags(options)) throw new UsageError(`Leave out the rule flags: ${because}.`);
}
