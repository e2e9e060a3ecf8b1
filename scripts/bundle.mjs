// Bundles the commands and their workers into dist/, which is all that an install needs.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    battle: "apps/battle/src/main.ts",
    "battle-worker": "apps/battle/src/worker.ts",
    battleship: "apps/cli/src/main.ts",
    "battleship-worker": "apps/cli/src/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  // Heavy packages sit behind dynamic imports, and splitting keeps them out of the start-up path.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
  define: { FLOTILLA_VERSION: JSON.stringify(version), "process.env.NODE_ENV": '"production"' },
  // The bundled CommonJS packages call require(), which an ES module lacks.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
