// esbuild emits no types, so tsc's declarations are bundled here, one file for each exported subpath.
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

export async function bundleDeclarations(entryPoints) {
  const bundle = await rollup({
    input: entryPoints,
    // No exported type mentions the schema library, so its import is dropped with the internals that do.
    external: ["valibot"],
    treeshake: { moduleSideEffects: false },
    // Types are never run, so the order in which their files load can't matter.
    onwarn: (warning, warn) => warning.code === "CYCLIC_CROSS_CHUNK_REEXPORT" || warn(warning),
    plugins: [
      dts({
        respectExternal: true,
        tsconfig: "packages/library/tsconfig.json",
        // `npm run check` checks the types, and the library uses none of Node's. Skipping both saves a third of the time.
        compilerOptions: { preserveSymlinks: false, noCheck: true, types: [] },
      }),
    ],
  });
  await bundle.write({ dir: "dist", entryFileNames: "[name].d.ts", chunkFileNames: "types-[hash].d.ts" });
}
