import { appendFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import type { BenchTally } from "@flotilla/arena";
import { Failure, newsOfWriting, note, printSafely, streamTo, syncFile, writing } from "@flotilla/command";
import { type CsvRow, makeCsv } from "@flotilla/report/csv";

/** Streams a row for each game and strategy, so memory stays flat. */
export class GameRows {
  readonly #append: (text: string) => void;
  /** An ordinary file, as against a stream. */
  readonly #file: string | undefined;
  readonly #news: string | undefined;
  #bytes: number;

  /** A resumed run first cuts the file back to what its checkpoint covers. */
  constructor(
    path: string | true,
    readonly names: readonly string[],
    { keptBytes, bom }: { readonly keptBytes: number; readonly bom?: boolean },
  ) {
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
    if (keptBytes === 0) this.#write([["game", "strategy", "shots", "fault"]], bom);
  }

  add({ rows }: BenchTally): void {
    this.#write(
      rows.flatMap(([game, ...results]) =>
        results.map((result, index) => [
          game,
          this.names[index],
          ...(typeof result === "number" ? [result, null] : [null, result]),
        ]),
      ),
    );
  }

  /** Returns the length so far, once the disk has it all and a checkpoint may count on it. */
  sync(): number {
    if (this.#file) syncFile(this.#file);
    return this.#bytes;
  }

  close(): void {
    if (this.#news) note(this.#news);
  }

  #write(rows: readonly CsvRow[], bom?: boolean): void {
    const text = makeCsv(rows, { bom });
    this.#append(text);
    this.#bytes += Buffer.byteLength(text);
  }
}
