const COMMON = "^packages/common/";
const BATTLESHIP = "^(packages/battleship|apps/battleship)/";
const FLEET = "^(packages/fleet|apps/battle)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** Only the site and the library know both products. */
const productRules = [
  forbid("battleship-knows-no-fleet", { path: BATTLESHIP }, { path: FLEET }),
  forbid("fleet-knows-no-battleship", { path: FLEET }, { path: BATTLESHIP }),
  forbid("common-knows-no-product", { path: COMMON }, { path: "^(apps|packages)/", pathNot: COMMON }),
  forbid("packages-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
];

/** Folders from the top down. Each may import only from the rows below its own. */
const LAYERS = {
  "packages/battleship": [["storage"], ["net", "arena"], ["session"], ["ai"], ["engine"]],
  "packages/fleet/src": [["report"], ["analysis"], ["roster"], ["rules"]],
  "apps/battleship/src": [
    ["commands"],
    ["arena", "course", "game", "net", "study"],
    ["modes"],
    ["lines", "screen"],
    ["bots", "options", "text"],
  ],
  "apps/web/src": [["game", "study", "lab"], ["seats"], ["friends"], ["parts", "ai"]],
};

const layerRules = Object.entries(LAYERS).flatMap(([parent, rows]) =>
  rows.flatMap((row, depth) =>
    row.map((folder) =>
      forbid(
        `layer-${parent}/${folder}`.replaceAll("/", "-"),
        { path: `^${parent}/${folder}/` },
        {
          path: `^${parent}/[^/]+/`,
          pathNot: `^${parent}/(${[folder, ...rows.slice(depth + 1).flat()].join("|")})/`,
        },
      ),
    ),
  ),
);

const WORKSPACE = "(?:apps|packages/battleship|packages/common)/[^/]+|packages/fleet|packages/library";

/** Everything else under packages/ runs in a browser too. */
const NEEDS_NODE = [
  "\\.test\\.ts$",
  "^packages/common/(command/|batch/src/(redis|threads))",
  "^packages/battleship/(storage/src/files|net/src/server|arena/src/(bots|class|sha256/node))",
];

module.exports = {
  forbidden: [
    ...productRules,
    ...layerRules,
    forbid("no-cycles", {}, { circular: true }),
    forbid("resolvable", {}, { couldNotResolve: true }),
    // A relative import stays in its workspace. Another workspace is reached through its package's exports.
    forbid(
      "entry-points-only",
      { path: `^(${WORKSPACE})/` },
      { dependencyTypes: ["local"], pathNot: ["^$1/", "^package\\.json$", "^scripts/"] },
    ),
    forbid(
      "runs-in-a-browser",
      { path: "^(apps/web|packages/.+)/src/", pathNot: NEEDS_NODE },
      { dependencyTypes: ["core"] },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: {
      path: "^(apps|packages)/(?!.*node_modules).+/(dist|kernels|\\.cache)/|^packages/common/wasm/compile",
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
