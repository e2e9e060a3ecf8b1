import { BUILT_INS, type Strategy, type StrategyOptions } from "@flotilla/ai";
import { UsageError } from "@flotilla/command";
import { isModulePath } from "../bots/commands.ts";
import { loadModule, serveOnStdio } from "../bots/serve.ts";
import { parseStrategy } from "../options/common.ts";

function builtIn(name: string): Strategy {
  try {
    return BUILT_INS[parseStrategy(name)];
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function runBot({
  strategy,
  effort,
  prior,
}: StrategyOptions & { readonly strategy: string }): Promise<void> {
  const path = isModulePath(strategy) ? strategy : undefined;
  return serveOnStdio(() => (path ? loadModule(path) : builtIn(strategy)), { effort, prior }, path);
}
