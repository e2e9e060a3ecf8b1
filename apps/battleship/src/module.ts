import { loadModule, serveOnStdio } from "./bots/serve.ts";

// Runs one strategy module as a bot. This file is bundled separately, so that a sandbox can include it
// without exposing the built-in strategies.

try {
  await serveOnStdio(() => loadModule(process.argv[2]), {}, process.argv[2]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
