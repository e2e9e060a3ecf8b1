import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bar, count } from "@flotilla/report/text";
import { expect, test } from "vitest";
import {
  countOption,
  formatTable,
  percentOption,
  readFileWith,
  readLinesWith,
  toJson,
  writeFileSafely,
} from "./index.ts";

const scratch = (name) => join(mkdtempSync(join(tmpdir(), "flotilla-")), name);

test("JSON escapes the control characters that a terminal obeys", () => {
  expect(toJson("\x9b")).toBe('"\\u009b"');
});

test("figures are grouped and drawn", () => {
  expect([count(1234567), count(999), bar(0.5, 3), bar(2, 2)]).toEqual(["1,234,567", "999", "█▌", "██"]);
});

test("a table stays aligned with wide characters, and puts figures on the right", () => {
  const lines = formatTable({
    head: ["Ship", "Wins"],
    rows: [
      ["戦艦", "7"],
      ["\x07", "1,000"],
    ],
  }).split("\n");
  expect(lines.slice(3, 5)).toEqual(["│ 戦艦 │     7 │", "│ \\x07 │ 1,000 │"]);
});

test("counts are read as people write them", () => {
  const parse = countOption(1, 1e7);
  expect(["1000000", "1,000,000", "1_000_000", "1e6"].map(parse)).toEqual(Array(4).fill(1e6));
  for (const text of ["0", "1.5", "1,5", "", "0x10", "1e8"])
    expect(() => parse(text)).toThrow(/whole number/);
});

test("a percentage needs its sign", () => {
  expect(percentOption(0.01, 50)("0.1%")).toBe(0.001);
  expect(() => percentOption(0.01, 50)("0.1")).toThrow(/percent sign/);
});

test("a file that can't be read is named, with the cause", async () => {
  const path = scratch("roster.txt");
  await expect(readFileWith(path, String)).rejects.toThrow(/roster.txt: .*no such file/);
  writeFileSync(path, Buffer.from("Étoile", "latin1"));
  await expect(readFileWith(path, String)).rejects.toThrow(/not UTF-8/);
  await expect(readFileWith("/dev/zero", String)).rejects.toThrow(/limit of 1 MB/);
});

test("a write replaces the file, and a full disk is reported", () => {
  const path = scratch("out.txt");
  for (const text of ["first", "second"]) writeFileSafely(path, text);
  expect(readFileSync(path, "utf8")).toBe("second");
  if (process.platform === "linux") expect(() => writeFileSafely("/dev/full", "x")).toThrow(/disk is full/);
});

test("a file read by lines blames a line only for that line's own fault", async () => {
  const path = scratch("games.jsonl");
  const read = async (text) => {
    writeFileSync(path, text);
    for await (const _ of readLinesWith(path, JSON.parse, 1000));
  };
  await expect(read("1\n\nbad\n")).rejects.toThrow("games.jsonl: Line 3: ");
  await expect(read(`1\n${" \n".repeat(50_000)}${"2".repeat(200_000)}`)).rejects.toThrow(
    /can't be read past line \d+: A line is over 1,000 characters/,
  );
});
