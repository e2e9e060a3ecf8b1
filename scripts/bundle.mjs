// Bundles the commands, their workers, the browser client and the library into dist/, which is all that an install needs.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { bundleDeclarations } from "./declarations.mjs";

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const library = Object.fromEntries(
  ["engine", "strategies", "fleet", "tqueue"].map((name) => [name, `packages/library/src/${name}.ts`]),
);

rmSync("dist", { recursive: true, force: true });
cpSync("apps/web/dist", "dist/web", { recursive: true });

const shared = {
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
};
await build({ ...shared, entryPoints: library });
await bundleDeclarations(library);

// Heavy packages sit behind dynamic imports, and splitting keeps them out of the start-up path.
await build({
  ...shared,
  entryPoints: {
    battle: "apps/battle/src/main.ts",
    "battle-worker": "apps/battle/src/worker.ts",
    battleship: "apps/cli/src/main.ts",
    "battleship-worker": "apps/cli/src/worker.ts",
  },
  external: Object.keys(dependencies),
  // Ink would load its developer tools only on request, but the bundler would insist on them.
  alias: { "react-devtools-core": "./scripts/nothing.mjs" },
  jsx: "automatic",
  define: {
    FLOTILLA_VERSION: JSON.stringify(version),
    __filename: "import.meta.filename",
    "process.env.NODE_ENV": '"production"',
  },
  // The bundled CommonJS packages use require and __filename, which an ES module lacks.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
