import { resolve } from "node:path";
import { build } from "esbuild";

/** Vitest reads each imported name through a getter, which makes the games here three times as slow. A bundle has no imports. */
const bundleEachTest = {
  name: "bundle-each-test",
  async load(path) {
    if (!path.endsWith(".test.ts")) return undefined;
    const options = {
      bundle: true,
      write: false,
      format: "esm",
      platform: "node",
      external: ["vitest", "fast-check"],
    };
    const { outputFiles, metafile } = await build({
      metafile: true,
      ...options,
      entryPoints: [path],
      sourcemap: "external",
      outfile: path.replace(/ts$/, "js"),
    });
    // Watch mode can't see inside the bundle, so it is told which files went in.
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(input));
    return { map: outputFiles[0].text, code: outputFiles[1].text };
  },
};

export default { plugins: [bundleEachTest] };
