import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, note, print, writing } from "@flotilla/command";
import { PAGES } from "./listen.ts";

/** An earlier copy of the site may be overwritten. Any other folder belongs to the user. */
function holdsFlotilla(folder: string): boolean {
  const manifest = join(folder, "app.webmanifest");
  return existsSync(manifest) && readFileSync(manifest, "utf8").includes('"name": "Flotilla"');
}

export function runSite(folder: string): void {
  writing(folder, () => {
    const taken = readdirSync(PAGES).find((name) => existsSync(join(folder, name)));
    if (taken && !holdsFlotilla(folder))
      throw new Failure(`${join(folder, taken)} exists already, and is not Flotilla's. Name another folder.`);
    cpSync(PAGES, folder, { recursive: true });
  });
  print(`Wrote the site to ${folder}`);
  note("Put it on any file server, under any path. To try it here, with friends too: battleship serve");
}
