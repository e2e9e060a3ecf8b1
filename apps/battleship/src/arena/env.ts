import { serveEnvironment } from "@flotilla/arena";
import { Prompter, print, seedOrFresh } from "@flotilla/command";
import { type RuleOptions, rulesFrom } from "../options/rules.ts";

export async function runEnvironment(
  options: RuleOptions & { readonly seed?: string; readonly opponent?: string },
): Promise<void> {
  const answer = serveEnvironment({
    rules: rulesFrom(options),
    seed: seedOrFresh(options.seed),
    opponent: options.opponent,
  });
  await Prompter.during(async (input) => {
    for (let line = await input.nextLine(); line !== undefined; line = await input.nextLine())
      if (line.trim() !== "") print(answer(line));
  });
}
