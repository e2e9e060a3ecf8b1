import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const NOTICES_FILE = "THIRD-PARTY-LICENCES.txt";
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A package with no licence file keeps its notice in its README, or only names its author and licence. */
function noticeElsewhere(folder, { author, license }) {
  const readme = readdirSync(folder).find((file) => /^readme/i.test(file));
  const text = readme ? readFileSync(join(folder, readme), "utf8") : "";
  const section = /^#*\s*licen[cs]e\b[\s\S]*/im.exec(text)?.[0] ?? "";
  if (/permission is hereby|redistribution/i.test(section)) return section;
  if (license !== "MIT") throw new Error(`${folder} has no licence text to ship.`);
  const own = readFileSync(new URL("../LICENSE", import.meta.url), "utf8");
  return own.replace(/^Copyright.*/m, `Copyright (c) ${author?.name ?? author ?? "its authors"}`);
}

/** The licences of the packages that these bundled files come from, as those licences require. */
export function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replace(/^\0/, "")) ?? []));
  const notices = [...folders].map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    // A package may hold copies of others, each with a licence of its own.
    const texts = readdirSync(folder, { recursive: true })
      .filter(
        (file) =>
          /(^|\/)(licen[cs]e|notice|copying)([.-][^/]*)?$/i.test(file) &&
          !/node_modules|\.(js|ts|map)$/.test(file),
      )
      .map((file) => readFileSync(join(folder, file), "utf8"));
    return [
      `${manifest.name} ${manifest.version} (${manifest.license ?? "see below"})`,
      ...new Set(texts.length > 0 ? texts : [noticeElsewhere(folder, manifest)]),
    ].join("\n\n");
  });
  return [...new Set(notices)].sort().join(`\n${"-".repeat(80)}\n`);
}
