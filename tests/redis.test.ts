import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, freePort, inProject, sandbox, withoutTiming } from "./helpers.ts";

const redisServer = findProgram("redis-server");

async function withRedis(...settings) {
  const box = sandbox();
  const port = await freePort();
  async function startRedis() {
    const started = box.launch(redisServer, [
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
      ...settings,
    ]);
    await expect.poll(() => started.stdout).toContain("Ready to accept");
    return started;
  }
  const server = await startRedis();
  const url = `redis://127.0.0.1:${port}`;
  async function startWorker(...flags) {
    const worker = box.start([`battleship worker --threads 1 --redis ${url}`, ...flags]);
    await expect.poll(() => worker.stderr).toContain("Waiting for blocks");
    return worker;
  }
  function openQueue() {
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const queue = new Queue("flotilla", { connection });
    onTestFinished(async () => {
      await queue.close();
      connection.disconnect();
    });
    return queue;
  }
  return { ...box, server, url, startRedis, startWorker, openQueue };
}

test("an unreachable Redis gets a message, without its password", async () => {
  const { status, stderr } = sandbox().run(
    `battleship bench --redis redis://:hunter2@127.0.0.1:${await freePort()}`,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("can't be reached")]);
  expect(stderr).not.toContain("hunter2");
});

describe.skipIf(!redisServer)("with Redis", () => {
  test("a run waits aloud for a worker, outlives one that is killed, and equals a local run", async () => {
    const box = await withRedis();
    const command = "battleship bench --strategies parity,expert --games 500 --seed s";
    const run = box.start(`${command} --json --redis ${box.url}`);
    await expect.poll(() => run.stderr).toContain("No worker");
    const doomed = await box.startWorker();
    const queue = box.openQueue();
    await expect.poll(() => queue.getActiveCount(), { interval: 5 }).toBe(1);
    doomed.child.kill("SIGKILL");
    await box.startWorker();
    expect(await run.exit).toBe(0);
    expect(withoutTiming(run.stdout)).toEqual(box.json(command));
  });

  test("a worker runs the bots on its own command line, and never the coordinator's", async () => {
    const box = await withRedis();
    const own = `mine=node '${inProject("examples/bot.mjs")}'`;
    const worker = await box.startWorker("--bot", own);
    const command = "battleship tournament --strategies parity --games 4 --matches 6 --seed s";
    const keeping = (name) => `--log ${name} --games-out ${name}.jsonl`;
    expect(box.json([`${command} --redis ${box.url} ${keeping("far")}`, "--bot", "mine=touch ran"])).toEqual(
      box.json([`${command} ${keeping("near")}`, "--bot", own]),
    );
    for (const ending of [".jsonl", "/mine.log"])
      expect(box.read(`far${ending}`)).toBe(box.read(`near${ending}`));
    const refused = box.run([`${command} --redis ${box.url}`, "--bot", "other=touch ran"]);
    expect([refused.status, refused.stderr, box.exists("ran")]).toEqual([
      1,
      expect.stringContaining('no bot named "other"'),
      false,
    ]);
    worker.child.kill("SIGINT");
    expect(await worker.exit).toBe(130);
  });

  test("a worker refuses a block from another version", async () => {
    const box = await withRedis();
    await box.startWorker();
    const queue = box.openQueue();
    const { id } = await queue.add("block", { version: "0.0.1", task: {} });
    await expect.poll(async () => (await queue.getJob(id)).failedReason).toContain("block is from 0.0.1");
  });

  test("blocks that Redis loses in a restart are queued again", async () => {
    const box = await withRedis();
    const command = "battleship bench --strategies parity --games 3000 --seed s";
    const run = box.start(`${command} --json --redis ${box.url}`);
    await expect.poll(() => run.stderr).toContain("No worker");
    box.server.child.kill("SIGKILL");
    await box.server.exit;
    await box.startRedis();
    await box.startWorker();
    expect([await run.exit, withoutTiming(run.stdout)]).toEqual([0, box.json(command)]);
  });

  test("a killed run's blocks are dropped, and don't hold up the next", async () => {
    const box = await withRedis();
    const killed = box.start(
      `battleship bench --strategies expert:3 --match-length 1e5 --games 1e7 --redis ${box.url}`,
    );
    const queue = box.openQueue();
    await expect.poll(() => queue.getWaitingCount()).toBeGreaterThan(1);
    killed.child.kill("SIGKILL");
    const redis = new Redis(box.url);
    await expect.poll(() => redis.keys("*present-run*")).toEqual([]);
    redis.disconnect();
    const worker = await box.startWorker();
    expect(box.json(`battleship bench --strategies parity --games 10 --redis ${box.url}`).games).toBe(10);
    await expect.poll(() => worker.stderr).toContain("Dropped the blocks");
  });

  test("a user with few rights and an odd password can run, and another database's worker isn't counted", async () => {
    const rights =
      "--user me on >12/a#b% ~bull:flotilla:* +@all -@dangerous --user reader on >x ~* +@read +time";
    const box = await withRedis(...rights.split(" "));
    const as = (login) => box.url.replace("//", `//${login}@`);
    await box.startWorker();
    const run = box.start(`battleship bench --strategies parity --games 10 --redis ${as("me:12/a#b%")}/1`);
    await expect.poll(() => run.stderr).toContain("No worker");
    box.start(`battleship worker --threads 1 --redis ${as("me:12/a#b%")}/1`);
    expect([await run.exit, run.stderr]).toEqual([0, expect.not.stringContaining("a#b")]);
    expect(box.run(`battleship bench --redis ${as("me:wrong")}`).stderr).toMatch(/refused: WRONGPASS/);
    expect(box.run(`battleship bench --redis ${as("reader:x")}`).stderr).toMatch(/refused: NOPERM/);
  });

  test("a run outlasts an outage of 14 seconds", async () => {
    const box = await withRedis();
    const run = box.start(`battleship bench --strategies parity --games 10 --redis ${box.url}`);
    await expect.poll(() => run.stderr).toContain("No worker");
    box.server.child.kill("SIGKILL");
    await sleep(14_000);
    await box.startRedis();
    await box.startWorker();
    expect(await run.exit).toBe(0);
  });

  test("a run ends with a message when Redis goes away", async () => {
    const box = await withRedis();
    const run = box.start(`battleship bench --redis ${box.url}`);
    await expect.poll(() => run.stderr).toContain("No worker");
    box.server.child.kill("SIGKILL");
    expect([await run.exit, run.stderr]).toEqual([
      1,
      expect.stringMatching(/Lost the connection to Redis at \S+\n$/),
    ]);
  });
});

test("rediss:// tells the server its name", async () => {
  const [port, names] = [await freePort(), []];
  const SNICallback = (name, done) => done(new Error(`No certificate for ${names.push(name)}`));
  const server = createServer({ SNICallback }).listen(port, "localhost");
  onTestFinished(() => void server.close());
  await sandbox().start(`battleship worker --threads 1 --redis rediss://localhost:${port}`).exit;
  expect(names[0]).toBe("localhost");
});
