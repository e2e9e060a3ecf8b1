// Bundles the commands, their workers, the browser client and the library into dist/, which is all that an install needs.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { bundleDeclarations } from "./declarations.mjs";
import { NOTICES_FILE, noticesFor } from "./licences.mjs";

const folderOf = (name, workspace) =>
  dirname(createRequire(resolve(workspace, "package.json")).resolve(name));
const library = Object.fromEntries(
  ["engine", "strategies", "analysis", "arena", "fleet", "tqueue"].map((name) => [
    name,
    `packages/library/src/${name}.ts`,
  ]),
);
const shared = {
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
};

/**
 * Importing a Node built-in loads all of its lazy parts at once, and requiring it doesn't. So this turns such
 * imports into requires, for a faster start.
 */
const requireBuiltIns = {
  name: "require-built-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "built-in" } : undefined,
    );
    onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
cpSync("apps/web/dist", "dist/web", { recursive: true });
// What runs in a browser runs in Node too, so one build serves both.
const libraryBuild = await build({ ...shared, metafile: true, platform: "browser", entryPoints: library });
await bundleDeclarations(library);

// Heavy packages sit behind dynamic imports, and splitting keeps them out of the start-up path.
const commands = {
  ...shared,
  entryPoints: {
    battle: "apps/battle/src/main.ts",
    "battle-worker": "apps/battle/src/worker.ts",
    battleship: "apps/battleship/src/main.ts",
    "battleship-worker": "apps/battleship/src/worker.ts",
    "battleship-grader": "apps/battleship/src/grader.ts",
    "battleship-watchdog": "apps/battleship/src/watchdog.ts",
    // piscina starts each thread from a file of this name, beside its own.
    worker: join(folderOf("piscina", "packages/common/batch"), "worker.js"),
  },
  // A smaller file loads faster. Names are kept, for stack traces.
  minifyWhitespace: true,
  plugins: [requireBuiltIns],
  // This package's Node build adds 186 KB of decoders for old encodings, which every start would have to read.
  alias: {
    "@exodus/bytes/encoding-browser.js":
      "./packages/common/report/node_modules/@exodus/bytes/encoding-browser.browser.js",
  },
  // Optional native add-ons and database drivers, which their users do without.
  external: ["@napi-rs/nice", "msgpackr-extract", "pg", "redis"],

  // The bundled CommonJS packages use require, __filename and __dirname, which an ES module lacks.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  define: {
    __filename: "import.meta.filename",
    __dirname: "import.meta.dirname",
  },
  metafile: true,
};
const { metafile } = await build(commands);
// A sandbox is shown this one file, so it must need no other.
await build({
  ...commands,
  entryPoints: { "battleship-module": "apps/battleship/src/module.ts" },
  splitting: false,
  outExtension: { ".js": ".mjs" },
});
const bundled = [metafile, libraryBuild.metafile].flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync(
  `dist/${NOTICES_FILE}`,
  `${noticesFor(bundled)}\n\nThe site, in web/, holds these:\n\n${readFileSync(`dist/web/${NOTICES_FILE}`)}`,
);
