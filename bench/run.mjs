// usage: npm run bench -- [fleet|volley|ai|arena|game|net]... [IMPERIAL REBEL] [--quick]
import { cpus } from "node:os";
import { isQuick } from "./measure.mjs";

const GROUPS = ["fleet", "volley", "ai", "arena", "game", "net"];
const args = process.argv.slice(2).filter((arg) => arg !== "--quick");
const asked = args.filter((arg) => GROUPS.includes(arg));
const files = args.filter((arg) => !GROUPS.includes(arg));

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
if (isQuick) console.log("The jobs are far smaller than their labels say, so ignore the figures.");
for (const group of asked.length > 0 ? asked : GROUPS) {
  console.log(`\n${group}`);
  await (await import(`./${group}.mjs`)).default(files);
}
