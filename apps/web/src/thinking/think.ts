import type { JOBS } from "./jobs.ts";

type Jobs = typeof JOBS;

let worker: Worker | undefined;

/** Runs a job off the page's thread. The AI is fetched only when it is first needed. */
export function think<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const thinker = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      worker = undefined;
      reject(new Error("The AI could not be loaded or run."));
    };
    thinker.addEventListener("error", fail, { once: true });
    port1.onmessage = ({ data }) => {
      thinker.removeEventListener("error", fail);
      port1.close();
      resolve(data);
    };
    thinker.postMessage({ job, args }, [port2]);
  });
}
