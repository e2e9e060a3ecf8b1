import { createHash, type Hash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { Failure } from "./errors.ts";
import { note } from "./output.ts";
import { writtenMessage } from "./result-files.ts";
import { draftBeside, replaceFile, STDOUT, streamTo, syncFile, writing } from "./write.ts";

const CHUNK_BYTES = 1 << 20;

/** How much of a file a run has written, so that a later run can add to it. */
export interface WrittenPart {
  readonly bytes: number;
  readonly sha256?: string;
  /** True if the run stopped cleanly, and so wrote nothing after this part. */
  readonly isAll?: boolean;
}

function* chunksOf(descriptor: number, bytes: number): Generator<Uint8Array> {
  for (let at = 0, read = 1; at < bytes && read > 0; at += read) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, bytes - at));
    read = readSync(descriptor, chunk, 0, chunk.length, at);
    yield chunk.subarray(0, read);
  }
}

/** The hash of the written part, or `undefined` if the file no longer matches that part. */
function hashIfIntact(path: string, { bytes, sha256, isAll }: WrittenPart): Hash | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size < bytes || (isAll && size > bytes)) return undefined;
  const [descriptor, hash] = [openSync(path, "r"), createHash("sha256")];
  let endsLine = false;
  for (const chunk of chunksOf(descriptor, bytes)) {
    hash.update(chunk);
    endsLine = chunk.at(-1) === 0x0a;
  }
  closeSync(descriptor);
  return (sha256 === undefined ? endsLine : hash.copy().digest("hex") === sha256) ? hash : undefined;
}

/**
 * An output that is written as the run goes, to a file or a stream. Nothing on the disk changes before the
 * first `append`, and a file from an earlier run is replaced only by `keep`.
 */
export class StreamedFile {
  readonly #stream: ((text: string) => void) | undefined;
  readonly #news: string;
  readonly #hash: Hash;
  #bytes: number;
  #isOpen = false;
  #isSynced = true;
  /**
   * The descriptor of a temporary file that holds the text until `keep` replaces the earlier file. The
   * temporary file is unlinked as soon as it is opened, so a crash leaves nothing behind.
   */
  #draft: number | undefined;

  /** To resume a run, pass what it had `written`. Throws if the file no longer matches that. */
  constructor(
    readonly path: string,
    written: WrittenPart = { bytes: 0 },
  ) {
    this.#stream = streamTo(path);
    const hash = written.bytes > 0 ? !this.#stream && hashIfIntact(path, written) : createHash("sha256");
    if (!hash)
      throw new Failure(
        `${path}: It no longer holds what this checkpoint's run wrote. Put that file back, or start afresh.`,
      );
    this.#hash = hash;
    this.#bytes = written.bytes;
    this.#news = written.bytes > 0 ? `Wrote ${path}` : writtenMessage(path);
  }

  get isEmpty(): boolean {
    return this.#bytes === 0;
  }

  append(text: string): void {
    if (text === "") return;
    if (this.#stream) this.#stream(text);
    else writing(this.path, () => appendFileSync(this.#open(), text));
    this.#hash.update(text);
    this.#bytes += Buffer.byteLength(text);
    this.#isSynced = false;
  }

  /** Replaces any earlier file, and syncs everything so far to the disk. */
  keep(): WrittenPart {
    if (!this.#stream) writing(this.path, () => this.#save());
    return { bytes: this.#bytes, sha256: this.#hash.copy().digest("hex") };
  }

  announce(): void {
    if (this.path !== STDOUT) note(this.#news);
  }

  #open(): string | number {
    const { path } = this;
    if (this.#isOpen) return this.#draft ?? path;
    this.#isOpen = true;
    if (this.#bytes > 0) truncateSync(path, this.#bytes);
    else if (!statSync(path, { throwIfNoEntry: false })?.size) writeFileSync(path, "");
    else {
      const name = draftBeside(path);
      this.#draft = openSync(name, "wx+");
      rmSync(name);
    }
    return this.#draft ?? path;
  }

  #save(): void {
    this.#open();
    if (this.#draft !== undefined) {
      replaceFile(this.path, chunksOf(this.#draft, this.#bytes));
      closeSync(this.#draft);
      this.#draft = undefined;
    } else if (!this.#isSynced) syncFile(this.path);
    this.#isSynced = true;
  }
}
