/** The most characters logged for one game. A normal game on the largest board uses about half. */
const MOST_OUTPUT_PER_GAME = 1 << 18;
/** Stderr has a separate, smaller limit, so that a flood of it doesn't crowd out the messages. */
const MOST_STDERR_PER_GAME = 1 << 16;

const MARKS = { toBot: ">", fromBot: "<", stderr: "!" };

/** The lines that a bot was sent and wrote, in the order that the arena saw them. */
export class Transcript {
  #text = "";
  #unfinishedLine = "";
  #room = { messages: MOST_OUTPUT_PER_GAME, stderr: MOST_STDERR_PER_GAME };

  /** A pipe may deliver one line in several pieces, so the last line is held until it ends. */
  addStderr(piece: string): void {
    const text = this.#unfinishedLine + piece;
    const end = text.lastIndexOf("\n") + 1;
    this.#unfinishedLine = text.slice(end, end + MOST_STDERR_PER_GAME);
    if (end > 0) this.add("stderr", text.slice(0, end));
  }

  add(source: keyof typeof MARKS, text: string): void {
    const kind = source === "stderr" ? "stderr" : "messages";
    const room = this.#room[kind];
    if (room < 0) return;
    this.#room[kind] -= text.length + 3;
    for (const line of text.slice(0, room).trimEnd().split(/\r?\n/))
      this.#text += `${MARKS[source]} ${line}\n`;
    if (this.#room[kind] < 0) this.#text += `= The rest of this game's ${kind} is left out.\n`;
  }

  /** Returns everything since the last call. */
  take(): string {
    if (this.#unfinishedLine) this.addStderr("\n");
    const text = this.#text;
    this.#text = "";
    this.#room = { messages: MOST_OUTPUT_PER_GAME, stderr: MOST_STDERR_PER_GAME };
    return text;
  }
}
