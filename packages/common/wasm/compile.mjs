// Compiles the current workspace's kernels/ to WebAssembly, and writes them as base64 in JSON, which any
// bundler can import.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS = "--enable simd --importMemory --runtime stub --use abort= -O3 --noAssert --outFile out";

const kernels = {};
for (const name of readdirSync("kernels").map((file) => file.replace(".ts", ""))) {
  const { error } = await asc.main([`kernels/${name}.ts`, ...FLAGS.split(" ")], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      kernels[name] = Buffer.from(bytes).toString("base64");
    },
  });
  if (error) throw error;
}
mkdirSync("dist", { recursive: true });
writeFileSync("dist/kernels.json", JSON.stringify(kernels));
