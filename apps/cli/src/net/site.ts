import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure, note, print, writing } from "@flotilla/command";
import { PAGES } from "./listen.ts";

/** By this file a folder is known to hold an earlier copy, which may be written over. */
const MARK = "app.webmanifest";

export function runSite(folder: string): void {
  writing(folder, () => {
    const taken = readdirSync(PAGES).find((name) => existsSync(join(folder, name)));
    if (taken && !existsSync(join(folder, MARK)))
      throw new Failure(`${join(folder, taken)} exists already, and is not Flotilla's. Name another folder.`);
    cpSync(PAGES, folder, { recursive: true });
  });
  print(`Wrote the site to ${folder}`);
  note("Put it on any file server, under any path. To try it here, with friends too: battleship serve");
}
