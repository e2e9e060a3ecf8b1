import { printable } from "@flotilla/report/text";
import split from "split2";
import { Failure } from "./errors.ts";

const MAX_LINE_LENGTH = 1 << 16;

/** Asks questions a line at a time, the same way for a person as for a pipe. */
export class Prompter {
  #lines: AsyncIterator<string> | undefined;
  /**
   * The read in progress. If `askUntil` abandons a question, the next question reuses this read, so that no
   * line is lost.
   */
  #reading: Promise<string | undefined> | undefined;

  constructor(readonly output: NodeJS.WriteStream = process.stdout) {}

  /** The next line of input, or `undefined` once the input has ended. */
  async nextLine(): Promise<string | undefined> {
    const line = await this.#read();
    this.#reading = undefined;
    return line;
  }

  async askOrEnd(question: string): Promise<string | undefined> {
    this.output.write(question);
    const line = await this.nextLine();
    // A terminal shows what was typed. Echoing piped input makes a transcript read the same.
    if (line === undefined || !process.stdin.isTTY) this.output.write(`${printable(line ?? "")}\n`);
    return line;
  }

  async ask(question: string): Promise<string> {
    const line = await this.askOrEnd(question);
    if (line === undefined) throw new Failure("The input ended before this was finished.");
    return line;
  }

  /**
   * Asks until `read` accepts a line. If `read` throws, its message is shown and the question is repeated. If
   * `instead` settles while waiting for a line, the question is abandoned and `instead` is returned.
   */
  async askUntil<T>(
    question: string,
    read: (line: string) => T | Promise<T>,
    instead?: Promise<T>,
  ): Promise<T> {
    for (;;) {
      this.output.write(question);
      const isWithdrawn =
        instead && (await Promise.race([this.#read().then(() => false), instead.then(() => true)]));
      if (isWithdrawn) return instead;
      const line = await this.ask("");
      try {
        return await read(line);
      } catch (error) {
        this.output.write(`${printable((error as Error).message)}\n`);
      }
    }
  }

  #read(): Promise<string | undefined> {
    this.#lines ??= process.stdin.pipe(split({ maxLength: MAX_LINE_LENGTH }))[Symbol.asyncIterator]();
    this.#reading ??= this.#lines.next().then(
      ({ value, done }) => (done ? undefined : value.replace(/^\ufeff/, "")),
      () => Promise.reject(new Failure(`A line of input is longer than ${MAX_LINE_LENGTH} characters.`)),
    );
    return this.#reading;
  }

  /** Runs `talk` with a new prompter, and then closes stdin so that the process can end. */
  static async during<T>(talk: (prompter: Prompter) => Promise<T>, output?: NodeJS.WriteStream): Promise<T> {
    const prompter = new Prompter(output);
    try {
      return await talk(prompter);
    } finally {
      if (prompter.#lines) process.stdin.destroy();
    }
  }
}
