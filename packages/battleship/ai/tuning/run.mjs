// Runs one of the scripts beside this, which Node 20 can't load as TypeScript: npm run tune NAME ARGS...
import { buildSync } from "esbuild";

const [name] = process.argv.splice(2, 1);
buildSync({
  entryPoints: [`tuning/${name}.ts`, "tuning/train-thread.ts"],
  bundle: true,
  external: ["piscina"],
  platform: "node",
  format: "esm",
  outdir: ".cache",
});
await import(`../.cache/${name}.js`);
