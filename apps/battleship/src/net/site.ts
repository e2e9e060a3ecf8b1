import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, note, print, writing } from "@flotilla/command";
import { PAGES } from "./listen.ts";

const WORKER = "offline.js";

/** Whether the folder holds an earlier copy of the site. Only such a copy may be overwritten. */
function holdsFlotilla(folder: string): boolean {
  const manifest = join(folder, "app.webmanifest");
  return existsSync(manifest) && readFileSync(manifest, "utf8").includes('"name": "Flotilla"');
}

/** The files of an earlier copy of the site, as its service worker lists them. This omits the user's own. */
function filesOfCopy(folder: string): string[] {
  const worker = join(folder, WORKER);
  const list = existsSync(worker)
    ? /^const FILES = (.*);$/m.exec(readFileSync(worker, "utf8"))?.[1]
    : undefined;
  return readdirSync(folder).filter((name) => list?.includes(JSON.stringify(name)));
}

export function runSite(folder: string): void {
  writing(folder, () => {
    const files = readdirSync(PAGES);
    const taken = files.find((name) => existsSync(join(folder, name)));
    if (taken && !holdsFlotilla(folder))
      throw new Failure(`${join(folder, taken)} exists already, and is not Flotilla's. Name another folder.`);
    const outdated = taken ? filesOfCopy(folder).filter((name) => !files.includes(name)) : [];
    // Copy the page and then the service worker last, so that neither refers to files not yet copied.
    const last = ["index.html", WORKER];
    for (const name of files.sort((a, b) => last.indexOf(a) - last.indexOf(b)))
      cpSync(join(PAGES, name), join(folder, name));
    for (const name of outdated) rmSync(join(folder, name));
  });
  print(`Wrote the site to ${folder}`);
  note("Put it on any file server, under any path. To try it here, with friends too: battleship serve");
}
