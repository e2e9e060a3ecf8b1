import { type Remote, wrap } from "comlink";
import type { Jobs } from "./jobs.ts";

/** The simulator's messages name the command's flags. Here those are settings, or don't exist. */
export function withoutFlags(message: string): string {
  return message
    .replace(/--to-hit/g, "the To hit setting")
    .replace(/--rule (\w+)/g, "the $1 rule")
    .replace(/, or give --column .*\.$/, ".");
}

/** A worker that runs one job at a time. A new job, or a cancel, drops the one that is running. */
export class Calculator {
  #thread: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | undefined;
  #isBusy = false;

  /** A job that is dropped never settles. */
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
