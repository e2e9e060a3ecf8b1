import { JOBS } from "./jobs.ts";

addEventListener("message", ({ data: { job, args }, ports: [reply] }: MessageEvent) => {
  reply.postMessage(Reflect.apply(JOBS[job as keyof typeof JOBS], undefined, args));
});
