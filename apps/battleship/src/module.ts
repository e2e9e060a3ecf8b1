import { loadModule, serveOnStdio } from "./bots/serve.ts";

// Runs one strategy module as a bot. It is bundled alone, so that a sandbox can hold it without the built-in strategies.

try {
  await serveOnStdio(() => loadModule(process.argv[2]), {}, process.argv[2]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
