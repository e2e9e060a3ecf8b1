import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "./helpers.ts";

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...readdirSync(inProject("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const pageOf = (path) => readFileSync(inProject(path), "utf8");

/** The code blocks of a page. The text since the last block says where to save one, or what is typed into it. */
export function blocksOf(path) {
  return [...pageOf(path).matchAll(/(.*?)^```(\w*)\n(.*?)^```/gms)].map(([, before, language, text]) => ({
    language,
    text,
    file: /Save this as `(.*?)`/.exec(before)?.[1],
    typed: /<!-- typed: (.*) -->/.exec(before)?.[1].replaceAll("|", "\n").concat("\n"),
  }));
}

/** A line's words, with `battleship` or `battle` first. It has none if it runs some other program. */
export function wordsOf(line) {
  const words = line
    .replace(/ +#.*/, "")
    .replace(/^npm (start|run (-s )?battleship)( --)?/, "battleship")
    .replace(/^npm run battle --/, "battle")
    .match(/(?:[^\s"]|"[^"]*")+/g);
  return /^battle(ship)?$/.test(words?.[0]) ? words.map((word) => word.replaceAll('"', "")) : [];
}

/** Headings as GitHub turns them into anchors. */
export const anchorsOf = (path) =>
  [...pageOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
