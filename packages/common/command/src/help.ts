import { type Command, Help, type Option } from "commander";

/** The heading of a command's main options. `--help` describes these, and only names the other options. */
export const MAIN_OPTIONS = "Options:";

const isMain = ({ helpGroupHeading = MAIN_OPTIONS }: Option): boolean => helpGroupHeading === MAIN_OPTIONS;

/** Formats the examples that help starts with. Each line is a command without the program's name. */
export function examplesOf(program: string, lines: readonly string[]): string {
  return `${lines.map((line) => `  ${program} ${line}`).join("\n")}\n`;
}

function otherOptions(command: Command, program: string): string {
  const byHeading = new Map<string, string[]>();
  for (const option of new Help().visibleOptions(command).filter((each) => !isMain(each))) {
    const heading = option.helpGroupHeading as string;
    byHeading.set(heading, [...(byHeading.get(heading) ?? []), option.long as string]);
  }
  if (byHeading.size === 0) return "";
  const lines = [...byHeading].map(([heading, flags]) => `${heading} ${flags.join(" ")}`);
  return `\n${lines.join("\n")}\nTo have these described too: ${program} help ${command.parent ? command.name() : ""}`.trimEnd();
}

/** Sets up a short `--help` that fits on one screen, and a `help` command that describes every option. */
export function configureHelp(command: Command, program: string): void {
  const isFull = process.argv[2] === "help";
  command.helpOption("-h, --help", "show this help").configureHelp({
    // List subcommands by name only, since their arguments would leave no room for the descriptions.
    subcommandTerm: (subcommand) => subcommand.name(),
    visibleCommands: ({ commands }) => [...commands],
    visibleOptions: (shown) => new Help().visibleOptions(shown).filter((option) => isFull || isMain(option)),
    optionDescription: (option) =>
      new Help().optionDescription(option).replaceAll('"', "").replace(" (preset: -)", ""),
  });
  if (!isFull) command.addHelpText("after", () => otherOptions(command, program));
}
