/** What each workspace may import. Anything else is an import up or across the layers. */
const LAYERS = {
  "apps/cli": ["ai", "arena", "batch", "command", "engine", "net", "play", "random", "report", "store"],
  "apps/battle": ["batch", "command", "fleet", "random", "report"],
  "apps/web": ["ai", "engine", "fleet", "kernel", "net", "play", "random", "report"],
  "packages/library": ["ai", "arena", "batch", "engine", "fleet", "random", "tqueue"],
  "packages/store": ["ai", "command", "engine", "net", "play"],
  "packages/command": [],
  "packages/report": ["arena", "batch", "engine", "fleet"],
  "packages/arena": ["ai", "batch", "engine", "random", "tqueue"],
  "packages/net": ["engine", "play"],
  "packages/play": ["ai", "engine", "random"],
  "packages/ai": ["engine", "kernel", "random", "tqueue"],
  "packages/fleet": ["batch", "kernel", "random", "tqueue"],
  "packages/engine": ["random"],
  "packages/batch": ["random", "tqueue"],
  "packages/kernel": [],
  "packages/random": [],
  "packages/text": [],
  "packages/tqueue": [],
};

const layerRules = Object.entries(LAYERS).map(([workspace, uses]) => ({
  name: `layer-of-${workspace.replace("/", "-")}`,
  severity: "error",
  from: { path: `^${workspace}/` },
  to: {
    path: "^(apps|packages)/",
    pathNot: [`^${workspace}/`, ...[...uses, "text"].map((name) => `^packages/${name}/`)],
  },
}));

/** An app's folders, from the top down. Each may import only from the rows below its own. */
const FOLDERS = {
  "apps/cli": [
    ["commands"],
    ["arena", "course", "game", "net", "study"],
    ["modes"],
    ["lines", "screen"],
    ["bots", "options", "text"],
  ],
  "apps/web": [["game", "study", "lab"], ["seats"], ["parts", "storage", "thinking"]],
};

const folderRules = Object.entries(FOLDERS).flatMap(([app, rows]) =>
  rows.flatMap((row, depth) =>
    row.map((folder) => ({
      name: `folder-${app.replace("/", "-")}-${folder}`,
      severity: "error",
      from: { path: `^${app}/src/${folder}/` },
      to: {
        path: `^${app}/src/[^/]+/`,
        pathNot: `^${app}/src/(${[folder, ...rows.slice(depth + 1).flat()].join("|")})/`,
      },
    })),
  ),
);

module.exports = {
  forbidden: [
    ...layerRules,
    ...folderRules,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "entry-points-only",
      comment: "A relative import must stay in its workspace; others come through a package's exports.",
      severity: "error",
      from: { path: "^((?:apps|packages)/[^/]+)/" },
      to: { dependencyTypes: ["local"], pathNot: ["^$1/", "^package\\.json$", "^scripts/"] },
    },
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: {
        path: "^(apps/web|packages/(?!command/|store/)[^/]+)/src/",
        // What needs Node sits behind an entry point of its own.
        pathNot:
          "\\.test\\.ts$|^packages/(net/src/server|arena/src/(bots|sha256/node)|batch/src/(redis|threads))",
      },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(apps|packages)/[^/]+/(dist|kernels|\\.cache)/|^packages/kernel/compile" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
