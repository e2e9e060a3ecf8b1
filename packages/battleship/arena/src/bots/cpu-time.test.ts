import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { threadCpuMs } from "./cpu-time.ts";
import { BotProcess } from "./process.ts";

const onLinux = test.runIf(process.platform === "linux");
const burn = (ms) => `for (const from = process.cpuUsage(); process.cpuUsage(from).user < ${1000 * ms}; );`;

onLinux("a thread's clock counts its own work, and not another thread's", async () => {
  const start = threadCpuMs();
  await once(new Worker(burn(600), { eval: true }), "exit");
  const afterWaiting = threadCpuMs();
  new Function(burn(600))();
  expect(threadCpuMs() - afterWaiting).toBeGreaterThan(2 * (afterWaiting - start));
});

onLinux("a bot's clock counts the processes that it starts, and not its sleep", async () => {
  const bot = new BotProcess(
    `read _; timeout 60 node -e '${burn(300)}'; echo {}; read _; sleep 1; echo {}; read _`,
  );
  await bot.request([{}], 60_000, "work");
  const afterWork = bot.cpuMs();
  await bot.request([{}], 60_000, "rest");
  expect(afterWork).toBeGreaterThanOrEqual(300);
  expect(bot.cpuMs() - afterWork).toBeLessThan(afterWork / 2);
  await bot.close();
});
