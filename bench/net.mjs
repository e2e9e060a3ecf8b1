import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { WebSocket } from "ws";
import { inProject, nodeArgs, percentile, scaled, scratch, show, usageIn } from "./measure.mjs";

const GAMES = scaled(1000);
const ASLEEP = scaled(50_000);
const MOVES = scaled(40);
/** The ships lie in the last rows and the shots start at the first, so no game ends early. */
const LAYOUT = [5, 6, 7, 8, 9].map((row) => ({ row, col: 0, direction: "across" }));

const token = () => randomBytes(16).toString("hex");

async function connect(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`);
  let answer;
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type !== "view" && message.type !== "heartbeat") answer(message);
  });
  await once(socket, "open");
  const ask = (message) =>
    new Promise((resolve) => {
      answer = resolve;
      socket.send(JSON.stringify({ v: 1, ...message }));
    });
  return { socket, ask, act: (move, action) => ask({ type: "act", id: move, round: 1, move, action }) };
}

async function openGame(port) {
  const players = [await connect(port), await connect(port)];

  const { room } = await players[0].ask({ type: "create", rules: {}, token: token() });
  await players[1].ask({ type: "join", room, token: token() });
  for (const player of players) await player.act(0, { type: "place", layout: LAYOUT });
  return players;
}

/**
 * Each delay is measured from when the move was due, so a stalled server shows as delay and not as fewer
 * moves.
 */
async function play(players, startAt) {
  const delays = [];
  for (let move = 0; move < MOVES; move++) {
    const due = startAt + 1000 * move;
    await sleep(Math.max(0, due - performance.now()));
    // A timer can also fire a little early.
    const since = Math.min(due, performance.now());
    const shot = Math.floor(move / 2);
    const reply = await players[move % 2].act(move, {
      type: "fire",
      squares: [{ row: Math.floor(shot / 10), col: shot % 10 }],
    });
    if (reply.type === "done") delays.push(performance.now() - since);
  }
  return delays;
}

async function startServer(folder) {
  const server = spawn(process.execPath, nodeArgs("battleship", ["serve", "--port", 0, "--data", folder]), {
    timeout: 180_000,
  });
  const stderr = server.stderr.toArray();
  return {
    port: /:(\d+)\//.exec(await once(server.stdout, "data"))[1],
    /** Returns its peak memory. */
    async stop() {
      server.kill("SIGINT");
      return usageIn((await stderr).join("")).megabytes;
    },
  };
}

/** Fills the folder with copies of one real game's file. Returns the megabytes that they add to an idle server. */
async function addSleepingGames(folder) {
  const first = await startServer(folder);
  for (const { socket } of await openGame(first.port)) socket.terminate();
  const alone = await first.stop();
  const [name] = readdirSync(folder);
  for (let copy = 1; copy < ASLEEP; copy++)
    copyFileSync(join(folder, name), join(folder, name.replace(/^\w+/, token())));
  // Games that have slept for days were written long ago, so the disk must not still be busy with these.
  spawnSync("sync");
  return (await (await startServer(folder)).stop()) - alone;
}

export default async function benchNet() {
  const folder = join(scratch, "rooms");
  show("50,000 games asleep on disk", `${await addSleepingGames(folder)} MB more`, "than an idle server");
  const { port, stop } = await startServer(folder);

  const games = [];
  while (games.length < GAMES) games.push(await openGame(port));
  const startAt = performance.now() + 500;
  const delays = (
    await Promise.all(games.map((players, game) => play(players, startAt + (1000 * game) / GAMES)))
  ).flat();
  for (const { socket } of games.flat()) socket.terminate();
  const megabytes = await stop();
  const stored = readdirSync(folder).reduce(
    (sum, name) => sum + readFileSync(join(folder, name), "utf8").split('"fire"').length - 1,
    0,
  );
  show(
    "1,000 games at a move a second",
    `99% within ${percentile(delays, 0.99).toFixed(1)} ms`,
    `median ${percentile(delays, 0.5).toFixed(1)} ms, ${megabytes} MB`,
  );
  show("moves acknowledged, and stored", `${delays.length}, ${stored}`, `of ${GAMES * MOVES}`);

  const pages = inProject("dist/web");
  const zipped = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(pages, name))).length, 0) / 1000;
  const all = readdirSync(pages);
  const page = readFileSync(join(pages, "index.html"), "utf8");
  const first = ["index.html", ...all.filter((name) => /\.(js|css)$/.test(name) && page.includes(name))];
  const ai = all.filter(
    (name) => name.startsWith("worker") && readFileSync(join(pages, name), "utf8").includes("gradeShots"),
  );
  show(
    "the first page, gzipped",
    `${zipped(first).toFixed(0)} KB`,
    `the AI is ${zipped(ai).toFixed(0)} KB, and the whole site ${zipped(all).toFixed(0)} KB`,
  );
}
