import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Gathers the licences of the packages that these bundled files come from, as those licences require. */
export function writeLicences(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)(\.|-|$)/i.test(file));
    return [
      `${name} ${version} (${license ?? "see below"})`,
      ...texts.map((file) => readFileSync(join(folder, file), "utf8")),
    ].join("\n\n");
  });
  writeFileSync("dist/THIRD-PARTY-LICENCES.txt", notices.sort().join(`\n${"-".repeat(80)}\n`));
}
