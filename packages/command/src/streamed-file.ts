import { appendFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { Failure } from "./errors.ts";
import { note, printSafely } from "./output.ts";
import { newsOfWriting } from "./result-files.ts";
import { streamTo, syncFile, writing } from "./write.ts";

/** A result that is written as it comes: to a file, a device, or with `true` to stdout. */
export class StreamedFile {
  readonly #append: (text: string) => void;
  /** An ordinary file, as against a stream. */
  readonly #file: string | undefined;
  readonly #news: string | undefined;
  #bytes: number;
  #isSynced = true;

  /** It is cut back to the bytes that an earlier run is known to have finished. */
  constructor(path: string | true, keptBytes = 0) {
    const stream = path === true ? printSafely : streamTo(path);
    const file = stream ? undefined : (path as string);
    if (keptBytes > ((file && statSync(file, { throwIfNoEntry: false })?.size) || 0)) {
      throw new Failure(
        `${path}: It lacks the rows that the checkpoint covers. Put the file back, or start afresh.`,
      );
    }
    if (path !== true) this.#news = keptBytes > 0 ? `Wrote ${path}` : newsOfWriting(path);
    if (file) writing(file, () => (keptBytes > 0 ? truncateSync(file, keptBytes) : writeFileSync(file, "")));
    this.#append = stream ?? ((text) => writing(path as string, () => appendFileSync(path as string, text)));
    this.#file = file;
    this.#bytes = keptBytes;
  }

  append(text: string): void {
    if (text === "") return;
    this.#append(text);
    this.#bytes += Buffer.byteLength(text);
    this.#isSynced = false;
  }

  /** Returns the length so far, once the disk has it all. */
  sync(): number {
    if (this.#file && !this.#isSynced) syncFile(this.#file);
    this.#isSynced = true;
    return this.#bytes;
  }

  announce(): void {
    if (this.#news) note(this.#news);
  }
}
