import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  changeRosters,
  factionsIn,
  makeRoster,
  parseRoster,
  parseSheet,
  pickRoster,
  readPages,
  rewriteSheet,
} from "../index.ts";

const withAccuracies = (cells) =>
  ["name;type;attack;defense;accuracy", ...cells.map((cell, index) => `S${index};T;1;1;${cell}`)].join("\n");
const accuracies = (cells, options) =>
  parseRoster(withAccuracies(cells), options).map(({ accuracy }) => accuracy);

test.each([
  [["40%", "0.4", "0,4", "2/5", "7+ d10", "7+ on D10", "4- d10"], undefined, Array(7).fill(0.4)],
  [["", "-", "1", "0"], undefined, [1, 0, 1, 0]],
  [["45", "15"], undefined, [0.45, 0.15]],
  [["7+", "7", "10", "50%"], "d10+", [0.4, 0.4, 0.1, 0.5]],
  [["3", "1", "0"], "d6-", [0.5, 1 / 6, 0]],
])("the accuracies %j with the die %s", (cells, toHit, want) => {
  expect(accuracies(cells, { toHit })).toEqual(want);
});

test.each([
  [["4", "5"], undefined, /Line 2.*percentage or a die's face.*--to-hit/],
  [["7+"], undefined, /unknown die.*--to-hit/],
  [["45", "0.5"], undefined, /Line 3.*column of percentages/],
  [["06-Feb"], undefined, /a date/],
  [["2/6/2026"], undefined, /a date/],
  [["46059"], undefined, /a date/],
  [["120%"], undefined, /must be a chance/],
  [["7/6"], undefined, /must be a chance/],
  [["7"], "d6+", /no roll under --to-hit d6\+/],
  [["3+"], "d6-", /no roll under/],
])("the accuracies %j with the die %s are refused", (cells, toHit, message) => {
  expect(() => accuracies(cells, { toHit })).toThrow(message);
});

const DICE = "name,type,attack,defense,cost,shots,armour,vs Capital\nGnat,Fighter,2D3 + 1,2,0.5,d2,1,150%\n";

test("dice call for the volley rule, and what is written reads back the same", () => {
  const [ship] = parseRoster(DICE);
  expect(ship).toMatchObject({
    attack: 5,
    cost: 0.5,
    armor: 1,
    vs: { Capital: 1.5 },
    notation: { attack: "2d3+1", shots: "d2" },
  });
  expect(parseRoster(makeRoster([ship]))).toEqual([ship]);
});

test("under the duel, dice are refused and the other columns are named with the way to use them", () => {
  expect(() => parseRoster(DICE, { rule: "duel" })).toThrow(/only the volley rule rolls dice/);
  expect(parseSheet(DICE.replace("2D3 + 1", "5")).notes).toEqual([
    "These columns are not used: shots, armour, vs Capital. With --rule volley, shots, armour, vs Capital would count.",
  ]);
});

test("a changed faction is written back into its file, in the file's own notation", () => {
  const text = "faction,name,attack,defense,to hit\nA,One,1,1,7+\nB,Two,1,2,9\n";
  const options = { rule: "volley", toHit: "d10+" };
  const { sheet } = pickRoster([{ text }], "b", options);
  const { rebel } = changeRosters({ rebel: sheet.ships, imperial: [] }, [
    "rebel:accuracy=+1",
    "rebel:count=3",
  ]);
  expect(rewriteSheet(sheet, rebel, options)).toBe(
    "faction,name,attack,defense,to hit,count\nA,One,1,1,7+,1\nB,Two,1,2,8,3\n",
  );
});

/** Sheets of rows. A cell is text, a number, or raw XML as `{xml}` for what follows its address. */
function workbook(sheets, extra = {}) {
  const cell = (value, address) =>
    `<c r="${address}"${value.xml ?? (typeof value === "number" ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`)}</c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, at) => (value === "" ? "" : cell(value, "ABCDEFG"[at] + (index + 1)))).join("")}</row>`;
  const names = Object.keys(sheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="s${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, id) => relation(`s${id}`, "worksheet", `worksheets/${id}.xml`)).join("")}${relation("y", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/worksheets/${id}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
    ...extra,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

const HEAD = ["", "Unit", "Damage", "HP", "Cost", "Accuracy"];
const shipsIn = async (sheets, name) => pickRoster(await readPages(workbook(sheets)), name, {}).sheet.ships;

test("a workbook's first roster is read with its formulas' saved values, and a sheet can be named", async () => {
  const sheets = {
    Notes: [["Read me"]],
    Red: [
      ["Red fleet"],
      [],
      HEAD,
      ["", "Gun; heavy", { xml: "><f>1+2</f><v>3</v>" }, 4, 1.125, 0.55000000000000004],
    ],
    Blue: [HEAD, ["", "Dart", "d6", 2, 1, "2/6"]],
  };
  expect(await shipsIn(sheets)).toEqual([
    { name: "Gun; heavy", type: "", attack: 3, defense: 4, cost: 1.125, accuracy: 0.55 },
  ]);
  expect((await shipsIn(sheets, "blue"))[0].name).toBe("Dart");
  expect(factionsIn(await readPages(workbook(sheets)), {}).map(({ name }) => name)).toEqual(["Red", "Blue"]);
  await expect(shipsIn(sheets, "Green")).rejects.toThrow(
    'no faction or sheet called "Green". It has: Red, Blue, Notes.',
  );
});

test.each([
  [' s="1"><v>46059</v>', /Sheet "A": Line 3: the accuracy is "2026-02-06", a date/],
  [' t="e"><f>1/0</f><v>#DIV/0!</v>', /Line 3: the accuracy is "#DIV\/0!"/],
  ["><f>G1</f>", /Line 3: the accuracy is "a formula with no saved value"/],
])("a workbook's cell %s is refused, and not read as empty", async (xml, message) => {
  await expect(shipsIn({ A: [HEAD, [], ["", "Gun", 1, 1, 1, { xml }]] })).rejects.toThrow(message);
});

test("a workbook is written back with commas, to match its decimal points", async () => {
  const { sheet } = pickRoster(
    await readPages(workbook({ A: [HEAD, ["", "Gun", 3, 4, 1.5, "4+ d6"]] })),
    "A",
    {},
  );
  expect(rewriteSheet(sheet, sheet.ships)).toContain(",Gun,3,4,1.5,4+ d6\n");
});

test("a workbook that is damaged, or too large to unpack or to lay out, is refused", async () => {
  const far =
    '<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>';
  await expect(readPages(workbook({ A: [HEAD] }).slice(0, 200))).rejects.toThrow(/damaged/);
  await expect(readPages(workbook({ A: [HEAD] }, { "big.xml": " ".repeat(2 ** 26) }))).rejects.toThrow(
    /limit of 64 MB/,
  );
  await expect(readPages(workbook({ A: [HEAD] }, { "xl/worksheets/0.xml": far }))).rejects.toThrow(
    /reaches to XFD900000/,
  );
});

test("a ship with no faction is not guessed to share the one above", () => {
  expect(() => factionsIn([{ text: "faction,name,attack,defense\nA,One,1,1\n,Two,1,2\n" }], {})).toThrow(
    /Line 3: Two has no faction/,
  );
});

test("rolls to hit under an unknown heading are never left out of a battle with dice", () => {
  const text = "name,attack,defense,Skill\nEft,d3,1,4+";
  expect(() => parseRoster(text)).toThrow('--column "accuracy=Skill"');
  expect(parseRoster(text, { columns: { accuracy: "Skill" }, toHit: "d6+" })[0].accuracy).toBe(0.5);
});
