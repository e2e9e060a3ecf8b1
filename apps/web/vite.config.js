import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { NOTICES_FILE, noticesFor } from "../../scripts/licences.mjs";

const example = (name) => readFileSync(new URL(`../../examples/${name}.csv`, import.meta.url), "utf8");

const bundled = [];
const listModules = () => ({
  name: "list-modules",
  buildEnd() {
    bundled.push(...this.getModuleIds());
  },
});

/** Writes the service worker last, with the list of files that it keeps. */
function offline() {
  let folder;
  const inSite = (file) => resolve(folder, file);
  return {
    name: "offline",
    apply: "build",
    configResolved({ build }) {
      folder = build.outDir;
    },
    writeBundle() {
      const files = readdirSync(folder).sort();
      const version = hash("sha256", Buffer.concat(files.map((file) => readFileSync(inSite(file)))));
      const kept = files.filter((file) => file !== "index.html");
      const page = readFileSync(inSite("index.html"), "utf8");
      writeFileSync(
        inSite("index.html"),
        page.replace("<title>", `<meta name="flotilla-version" content="${version}" /><title>`),
      );
      writeFileSync(inSite(NOTICES_FILE), `${readFileSync("../../LICENSE")}\n${noticesFor(bundled)}`);
      writeFileSync(
        inSite("offline.js"),
        `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(kept)};\n${readFileSync("offline.js")}`,
      );
    },
  };
}

export default {
  // Relative paths, in one flat folder, work behind a proxy at any address.
  base: "./",
  build: { target: ["safari16", "firefox115", "chrome111"], assetsDir: "", assetsInlineLimit: 0 },
  define: { EXAMPLE_ROSTERS: { imperial: example("empire"), rebel: example("alliance") } },
  plugins: [listModules(), offline()],
  worker: { format: "es", plugins: () => [listModules()] },
};
