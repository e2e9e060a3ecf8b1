import { type Remote, wrap } from "comlink";
import type { Jobs } from "./jobs.ts";

/** Rewords the `battle` command's flags in a message as the lab's settings, or removes them. */
export function withoutFlags(message: string): string {
  return message
    .replace(/--to-hit/g, "the To hit setting")
    .replace(/--rule (\w+)/g, "the $1 rule")
    .replace(/, or give --column .*\.$/, ".");
}

/** A web worker that runs the lab's jobs. The promise of an aborted job never settles. */
export class Calculator {
  #thread: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | undefined;
  #isBusy = false;

  /** Runs a job after those that were given before it. */
  queue<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    const { worker, jobs } = this.#thread ?? this.#start();
    const watching = new AbortController();
    return new Promise<Result>((resolve, reject) => {
      const fail = (): void => {
        this.cancel();
        reject(new Error("The calculator could not be fetched. Check the connection, and try again."));
      };
      worker.addEventListener("error", fail, { signal: watching.signal });
      job(jobs).then(resolve, (error) => reject(new Error(withoutFlags(error.message))));
    }).finally(() => watching.abort());
  }

  /** Runs a job at once, and aborts the one that it makes out of date. */
  replace<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    if (this.#isBusy) this.cancel();
    this.#isBusy = true;
    return this.queue(job).finally(() => {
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
