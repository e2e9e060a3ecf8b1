import { once } from "node:events";
import { join } from "node:path";
import { interruptible, lockUntilExit, note, print } from "@flotilla/command";
import { dataPath, withFolder } from "@flotilla/storage/files";
import { printQrCode } from "../text/qr-code.ts";
import { type ListenOptions, listen } from "./listen.ts";

export function runServe(options: ListenOptions & { readonly data?: string }): Promise<void> {
  return interruptible(async (signal) => {
    const folder = options.data ?? dataPath("rooms");
    await lockUntilExit(
      withFolder(join(folder, "server")),
      `Another server is keeping its games in ${folder}. Give this one another --data folder.`,
    );
    const { server, publicUrl, advice } = await listen(options, { folder, warn: note });
    print(`Serving Battleship at ${publicUrl}`);
    printQrCode(publicUrl);
    note(`${advice}\nGames are stored in ${folder}. Ctrl-C stops.`);
    if (!signal.aborted) await once(signal, "abort");
    await server.close();
  });
}
