import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BOARD, findProgram, inProject, SQUARES, sandbox } from "./helpers.ts";

/** Runs the command on a real pseudo-terminal of 80 by 24, without colour. */
function openTerminal(args, box = sandbox()) {
  const env = {
    ...box.options.env,
    LANG: "C.UTF-8",
    NO_COLOR: "1",
    BIN: inProject("dist/battleship.js"),
    BOARD,
  };
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(box.folder, "tmux"), ...words], {
      ...box.options,
      env,
      encoding: "utf8",
    });
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    `echo before; node "$BIN" ${args}; echo "exit $?"; stty -a | grep -o ' .\\?icanon'; sleep 100`,
  );
  onTestFinished(() => void tmux("kill-server"));
  const screen = () => tmux("capture-pane", "-p");
  const sees = (pattern) => expect.poll(screen).toMatch(pattern);
  async function press(keys, pattern) {
    tmux("send-keys", ...keys.split(" "));
    await sees(pattern);
  }
  return { ...box, tmux, screen, sees, press };
}

describe.skipIf(!findProgram("tmux"))("on a terminal", () => {
  test("a whole game, its review and a rematch, from the start screen", async () => {
    const { sees, press, screen, tmux, json } = openTerminal("--seed whole");
    await sees(/> Play the computer/);
    await press("Enter", /Place your Carrier/);
    await press("Enter Up", /Battleship would overlap the Carrier/);
    await press("u r Enter a", /Your fleet is ready/);
    await press("Enter", /Enemy waters +Your fleet\n.*\nA \[·\].* A {2}■ {2}/);
    expect(screen()).toContain("out of your averages");
    await press("a10 Enter", /A10 is off the board/);
    await press("% ?", /expert would try/);
    expect(screen()).toMatch(/^B 1\d \d\d /m);
    expect(screen()).not.toContain("out of your averages");
    for (const square of SQUARES) {
      if (/ wins? in /.test(screen())) break;
      await press(`${square} Enter`, new RegExp(`You fired at ${square}| wins? in `));
    }
    expect(screen()).toMatch(/Enemy fleet.*Computer \(normal\) wins in/s);
    await press("v Right", /Shot 2 of \d+ +Worst mistakes.*and luck.*> < the likeliest square/s);
    await press("q r", /Score 0-1.*Place your Carrier/s);
    await press("q q", /before\n.*saved in.*exit 0\n icanon/s);
    expect(tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
    expect(json("battleship stats").levels[1].losses).toBe(1);
  });

  test("a salvo is picked, and then fired", async () => {
    const { sees, press } = openTerminal('--rules salvo --board "$BOARD"');
    await sees(/Pick 1 of 5/);
    await press(
      "a0 Enter a1 Space a2 Enter a3 Enter BSpace b3 Enter b4 Enter",
      /Salvo ready: A0 A1 A2 B3 B4/,
    );
    await press("Enter", /You fired at A0/);
  });

  test("rules are composed on the start screen, where a bad shape gets its cause", async () => {
    const { sees, press } = openTerminal("--size 4x4 --fleet 2");
    await sees(/Rules +< your own >/);
    await press("Down Down Down Down Down BSpace x . / . x", /in pieces/);
    await press("BSpace BSpace x x Down Down Left", /You are told that a ship sank but not which/);
    await press("Down Down Right Enter", /A {2}B {2}C {2}D.*\n0 \[■\]\[■\].*Place your V-ship.*F flip/s);
    await press("f", /\n1 {2}· \[■\]/);
  });

  test("hot seat hides the boards between turns", async () => {
    const { sees, press, screen } = openTerminal("--hotseat");
    await sees(/Player 1, take the keyboard/);
    await press("Enter a Enter", /Player 2, take the keyboard/);
    await press("Enter a Enter Enter Enter", /You fired at A0/);
    await press("Enter", /Player 2, take the keyboard/);
    expect(screen()).not.toContain("■");
  });

  test("it survives a resize, explains a small window, and restores the terminal on Ctrl-C", async () => {
    const { sees, press, tmux } = openTerminal('--board "$BOARD"');
    await sees(/Fire at A0/);
    tmux("resize-window", "-x", "50", "-y", "10");
    await sees(/needs a window of 40x19/);
    tmux("resize-window", "-x", "50", "-y", "24");
    await sees(/Tab other board/);
    tmux("resize-window", "-x", "100", "-y", "30");
    await press("Down", /^\n*BATTLESHIP.*\n\nEnemy waters +Your fleet(.|\n)*Fire at B0/);
    await press("C-c", /exit 130\n icanon/);
    expect(tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
  });

  test("the start screen continues the last unfinished game", async () => {
    const box = sandbox();
    box.ok(["battleship --board", BOARD], "C7\nquit\n");
    const { sees, press } = openTerminal("", box);
    await sees(/> Continue the last game/);
    await press("Enter", /You fired at C7/);
  });

  test("a large window centres the game with its moves, and the mouse places, aims and fires", async () => {
    const { sees, press, screen, tmux } = openTerminal("--ai easy --fleet 3");
    tmux("resize-window", "-x", "160", "-y", "50");
    await sees(/^\n{3,} {8,}BATTLESHIP/);
    const click = (row, col, button = 0) => {
      const lines = screen().split("\n");
      const [x, y] = [
        lines.find((line) => / 0 +1 +2 /.test(line)).indexOf(`${col}`),
        lines.findIndex((line) => line.trim().startsWith(`${row} `)),
      ];
      tmux("send-keys", "-l", ["M", "m"].map((end) => `\x1b[<${button};${x + 1};${y + 1}${end}`).join(""));
    };
    for (const button of [0, 2, 0]) click("C", 4, button);
    await sees(/Your fleet is ready/);
    await press("Enter", /^ +E (.*·){14} +■/m);
    click("F", 7);
    await sees(/Fire at F7/);
    click("F", 7);
    await sees(/Moves\n.* 1 You {2}F7 /);
  });

  test("the title menu reaches my games, a review with its heat map, and puzzles", async () => {
    const box = sandbox();
    box.ok(["battleship --ai expert --seed s --board", BOARD], SQUARES.join("\n"));
    const games = openTerminal("", box);
    await games.sees(/Invite a friend.*Join link.*The daily board/s);
    await games.press("Up Up Enter", /> +1 .* expert +lost after/);
    await games.press("Enter", /Review: You/);
    await games.press("%", /^B 1\d \d\d /m);
    games.tmux("resize-window", "-x", "80", "-y", "19");
    await games.press("Right", /Shot 2 of.*A1: hit/s);
    const puzzles = openTerminal("puzzle --fresh --seed s");
    await puzzles.sees(/Which shot ends the game soonest/);
    const row = /^([B-J]) .*·/m.exec(puzzles.screen());
    await puzzles.press(
      `${row[1]}${(row[0].lastIndexOf("·") - 3) / 3} Enter`,
      /Perfect play from\s+there\s+takes/,
    );
  });

  test("in line mode, what is typed during a remote opponent's turn is not fired later", async () => {
    const { sees, press, screen, start } = openTerminal('host --port 0 --brief --board "$BOARD"');
    await sees(/http:\S+#\w{32}/);
    const guest = start([`battleship join ${/http:\S+/.exec(screen())[0]} --board`, BOARD]);
    await sees(/Your shot:/);
    await press("a0 Enter", /Waiting for Guest/);
    await press("a1 Enter", /isn't your turn/);
    guest.child.stdin.write("J9\nresign\n");
    await sees(/Guest fired at J9: miss.\nYour shot:/);
    await press("a1 Enter", /Guest resigned/);
    await guest.exit;
    await press("rematch Enter", /Guest has left/);
  });

  test("Esc takes back a typing mistake, and no square typed in the menu gives up or fires", async () => {
    const { sees, press, screen } = openTerminal('play --seed slip --board "$BOARD"');
    await sees(/Fire at A0/);
    await press("f", /Fire at F_/);
    await press("Escape", /Fire at F0/);
    await press("g 5 Enter", /You fired at G5/);
    await press("Escape", /G give up/);
    await press("b 4 Enter g 6 Enter", /Give this game up\?/);
    await press("n", /Arrows/);
    expect(screen()).toContain("You fired at G5");
  });

  test("a host sees its link, and plays the one who joins", async () => {
    const { sees, press, screen, start } = openTerminal('host --port 0 --board "$BOARD"');
    await sees(/http:\S+#\w{32}/);
    const guest = start(`battleship join ${/http:\S+/.exec(screen())[0]} --ai parity`);
    await sees(/Fire at A0/);
    await press("Enter", /Computer \(parity\) fired at/);
    await press("q g y", /You resigned/);
    expect([await guest.exit, guest.stdout]).toEqual([0, expect.stringContaining("Host resigned")]);
    await press("q", /exit 0/);
  });
});
