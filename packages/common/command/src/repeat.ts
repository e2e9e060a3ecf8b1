const PLAIN_WORD = /^[\w%+,./:=@-]+$/;
/** These flags don't change the result, and a Redis URL may hold a password. */
const LEFT_OUT = /^--(redis|checkpoint|threads)(=|$)/;

const quoted = (word: string): string =>
  PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The shell command that repeats this run. `chosen` holds the options that the run picked or asked for. */
export function commandToRepeat(
  name: string,
  chosen: Readonly<Record<string, string | number | undefined>> = {},
  args: readonly string[] = process.argv.slice(2),
): string {
  const isValueLeftOut = (index: number): boolean => LEFT_OUT.exec(args[index - 1] ?? "")?.[2] === "";
  // A bot's command may hold a key or a password, so only its name is shown.
  const withoutCommand = (arg: string, index: number): string =>
    args[index - 1] === "--bot"
      ? arg.replace(/=.*/s, "=COMMAND")
      : arg.replace(/^(--bot=[^=]*)=.*/s, "$1=COMMAND");
  const kept = args.map(withoutCommand).filter((arg, index) => !LEFT_OUT.test(arg) && !isValueLeftOut(index));
  const added = Object.entries(chosen).flatMap(([flag, value]) =>
    value === undefined || args.some((arg) => arg.split("=")[0] === flag) ? [] : [flag, String(value)],
  );
  return [name, ...kept, ...added].map(quoted).join(" ");
}
