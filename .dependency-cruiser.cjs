/** What each workspace may import. Anything else is an import up or across the layers. */
const LAYERS = {
  "apps/cli": ["ai", "arena", "batch", "command", "engine", "net", "play", "random", "report"],
  "apps/battle": ["batch", "command", "fleet", "random", "report"],
  "apps/web": ["ai", "engine", "net", "play", "random"],
  "packages/library": ["ai", "engine", "fleet", "random", "tqueue"],
  "packages/arena": ["ai", "batch", "engine", "random", "tqueue"],
  "packages/net": ["engine", "play"],
  "packages/play": ["ai", "engine", "random"],
  "packages/ai": ["engine", "random", "tqueue"],
  "packages/fleet": ["random", "tqueue"],
  "packages/engine": ["random"],
  "packages/batch": ["random", "tqueue"],
  "packages/command": [],
  "packages/report": [],
  "packages/random": [],
  "packages/tqueue": [],
};

const layerRules = Object.entries(LAYERS).map(([workspace, uses]) => ({
  name: `layer-of-${workspace.replace("/", "-")}`,
  severity: "error",
  from: { path: `^${workspace}/` },
  to: { path: "^(apps|packages)/", pathNot: [`^${workspace}/`, ...uses.map((name) => `^packages/${name}/`)] },
}));

module.exports = {
  forbidden: [
    ...layerRules,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "entry-points-only",
      comment: "A relative import must stay in its workspace; others come through a package's exports.",
      severity: "error",
      from: { path: "^((?:apps|packages)/[^/]+)/" },
      to: { dependencyTypes: ["local"], pathNot: "^$1/" },
    },
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: {
        path: "^(apps/web|packages/(ai|engine|fleet|play|random|tqueue))/src/|^packages/net/src/(client|protocol)",
        pathNot: "\\.test\\.ts$",
      },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(apps|packages)/[^/]+/(dist|\\.cache)/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
