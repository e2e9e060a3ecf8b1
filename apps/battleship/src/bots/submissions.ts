import { fileURLToPath } from "node:url";
import type { BotCommand } from "@flotilla/arena/bots";
import { Builder, type ClassList, forEachAtOnce, SubmissionError } from "@flotilla/arena/class";
import { MAX_ENTRANTS } from "@flotilla/arena/limits";
import { describeSystemError, Failure, note, showProgress, UsageError } from "@flotilla/command";
import { printable, someOf } from "@flotilla/report/text";

export const MOST_NAMED = 20;
export const DEFAULT_MEMORY_MB = 1024;

export interface ConfinementOptions {
  readonly trust?: boolean;
  readonly memory?: number;
}

/** `secrets` are paths to hide from bots. Flotilla's own folder is hidden too, since it holds the expert. */
export function builderFor(
  { trust, memory = DEFAULT_MEMORY_MB }: ConfinementOptions,
  ...secrets: string[]
): Builder {
  const besideThis = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  return new Builder({
    trust,
    memoryMb: memory,
    moduleRunner: besideThis("./battleship-module.mjs"),
    hidden: [besideThis(".."), ...secrets],
  });
}

/** The submissions in a folder or a zip. Any other entries are listed on stderr. */
export async function submissionsIn(builder: Builder, path: string): Promise<ClassList["submissions"]> {
  const { submissions, leftOut } = await builder.list(path).catch((error) => {
    throw new Failure(
      `${path}: ${error instanceof SubmissionError ? error.message : `It can't be read: ${describeSystemError(error)}.`}`,
    );
  });
  if (leftOut.length > 0) note(printable(`Left out of ${path}, as no bots: ${someOf(leftOut, MOST_NAMED)}.`));
  if (submissions.length === 0)
    throw new Failure(`${path}: It holds no submissions. Each should be a program, a folder or a zip.`);
  return submissions;
}

/** Builds every submission in a folder or a zip. */
export async function botsIn(
  path: string,
  options: ConfinementOptions & { readonly threads: number },
): Promise<{ name: string; command: BotCommand }[]> {
  const builder = builderFor(options, path);
  const submissions = await submissionsIn(builder, path);
  if (submissions.length > MAX_ENTRANTS)
    throw new UsageError(
      `At most ${MAX_ENTRANTS} strategies can take part in one run. For a larger class, use battleship grade.`,
    );
  const [commands, progress] = [new Map<unknown, BotCommand>(), showProgress("bots built")];
  await forEachAtOnce(submissions, options.threads, async (submission) => {
    commands.set(submission, await builder.build(submission));
    progress.update(commands.size, submissions.length);
  }).finally(progress.stop);
  return submissions.map((submission) => ({
    name: submission.name,
    command: commands.get(submission) as BotCommand,
  }));
}
