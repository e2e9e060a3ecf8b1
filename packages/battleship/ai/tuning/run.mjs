// Runs one of the scripts beside this, which Node 20 can't load as TypeScript: npm run tune NAME ARGS...
import { readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const NUMBERS = ["GAMES", "GENERATIONS", "MATCHES", "RATE", "ROUNDS"];

/** The `usage:` comment at the top of each script, as words: the script's name, and then its arguments. */
const usages = readdirSync("tuning").flatMap((file) => {
  const line = /^\/\/ usage: npm run tune (.*)/m.exec(readFileSync(`tuning/${file}`, "utf8"))?.[1];
  return line ? [line.split(" ")] : [];
});

function stopWith(shown) {
  for (const words of shown) console.error(`Usage: npm run tune ${words.join(" ")}`);
  process.exit(2);
}

// The arguments are checked here, since a script may run for hours before it uses its last one.
const [name] = process.argv.splice(2, 1);
const usage = usages.find(([script]) => script === name) ?? stopWith(usages);
const fits = (word, given) => (NUMBERS.includes(word) ? Number(given) > 0 : word.startsWith("[") || given);
if (!usage.slice(1).every((word, index) => fits(word, process.argv[2 + index]))) stopWith([usage]);

buildSync({
  entryPoints: [`tuning/${name}.ts`, "tuning/train-thread.ts"],
  bundle: true,
  external: ["piscina"],
  platform: "node",
  format: "esm",
  outdir: ".cache",
});
await import(`../.cache/${name}.js`);
