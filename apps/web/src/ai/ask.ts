import type { AiWorker } from "@flotilla/session";
import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker.ts";

let worker: { readonly jobs: Remote<Jobs>; readonly failure: Promise<never> } | undefined;

function startWorker(): NonNullable<typeof worker> {
  const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // An error in a job rejects that job's promise, so this event means that the script itself didn't load.
  const failure = new Promise<never>((_, reject) =>
    thread.addEventListener("error", () => {
      worker = undefined;
      reject(new Error("The AI could not be fetched. Check the connection, and try again."));
    }),
  );
  return { jobs: wrap<Jobs>(thread), failure };
}

export async function ask<T>(question: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
  worker ??= startWorker();
  return Promise.race([question(worker.jobs), worker.failure]);
}

export function warmUp(): void {
  ask(async () => {}).catch(() => {});
}

/** Runs the AI in a web worker, whose script is fetched when it is first needed. */
export const aiWorker: AiWorker = {
  startPlayer: (strategy, start) => ({
    place: () => ask((jobs) => jobs.place(strategy, start)),
    shoot: (view) => ask((jobs) => jobs.shoot(strategy, start, view)),
  }),
  advise: (view, prior) => ask((jobs) => jobs.advise(view, prior)),
  shipChances: (view, prior) => ask((jobs) => jobs.shipChances(view, prior)),
  gradeShots: (record) => ask((jobs) => jobs.gradeShots(record)),
  learnedFrom: (memory, record) => ask((jobs) => jobs.learnedFrom(memory, record)),
};
