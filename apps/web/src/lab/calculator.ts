import { type Remote, wrap } from "comlink";
import type { Jobs } from "./jobs.ts";

/** Rewords the `battle` command's flags in a message as the lab's settings, or removes them. */
export function withoutFlags(message: string): string {
  return message
    .replace(/--to-hit/g, "the To hit setting")
    .replace(/--rule (\w+)/g, "the $1 rule")
    .replace(/, or give --column .*\.$/, ".");
}

/** A web worker that runs one job at a time. Starting another job, or `cancel`, aborts the running one. */
export class Calculator {
  #thread: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | undefined;
  #isBusy = false;

  /** The promise of an aborted job never settles. */
  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    if (this.#isBusy) this.cancel();
    const { worker, jobs } = this.#thread ?? this.#start();
    this.#isBusy = true;
    return new Promise<Result>((resolve, reject) => {
      worker.onerror = (): void => {
        this.cancel();
        reject(new Error("The calculator could not be fetched. Check the connection, and try again."));
      };
      job(jobs).then(resolve, (error) => reject(new Error(withoutFlags(error.message))));
    }).finally(() => {
      this.#isBusy = false;
    });
  }

  cancel(): void {
    this.#thread?.worker.terminate();
    this.#thread = undefined;
    this.#isBusy = false;
  }

  #start(): { readonly worker: Worker; readonly jobs: Remote<Jobs> } {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#thread = { worker, jobs: wrap<Jobs>(worker) };
    return this.#thread;
  }
}
