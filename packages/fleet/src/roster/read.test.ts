import { expect, test } from "vitest";
import { parseRoster, parseSheet } from "../index.ts";

const clean = "Dawn Runner,Shuttle,31,88\nOld Anvil,Assault,0,1000000000\n";
const ships = [
  { name: "Dawn Runner", type: "Shuttle", attack: 31, defense: 88 },
  { name: "Old Anvil", type: "Assault", attack: 0, defense: 1e9 },
];

test.each(
  Object.entries({
    clean,
    "from a spreadsheet": `\ufeffName,Type,Attack,Defense\n${clean},,,\n`.replaceAll("\n", "\r\n"),
    "mixed line ends": clean.replace("\n", "\r"),
    semicolons: clean.replaceAll(",", ";"),
    tabs: `${clean.replaceAll(",", "\t")}\t\t\t\n`,
    "spaces and blank lines": `\n \t\n${clean.replaceAll(",", " , ").replaceAll("\n", "\n\n")}`,
    quoted: clean.replace(/[^,\n]+/g, '"$&"'),
    "a title": `My fleet, second draft\n\nNAME,TYPE,ATTACK,DEFENCE\n${clean}`,
    "a title that looks like a row": `Rebel fleet, Endor, 4 ABY, rev 2\nname,type,attack,defense\n${clean}`,
    "a title that looks like a header": `Ships: name, type, attack, defense\nname,type,attack,defense\n${clean}`,
    "other columns": `defense,notes,attack,name,type\n${clean.replace(/^(.*),(.*),(.*),(.*)$/gm, "$4,-,$3,$1,$2")}`,
    "empty last columns": clean.replaceAll("\n", ",,\n"),
    "a decimal point": clean.replace("31", "31.0"),
    "an exponent": clean.replace("1000000000", "1E+09"),
    "Excel's hint at another separator": `sep=|\n${clean.replaceAll(",", "|")}`,
    "names under Ship": `Ship,Type,Attack,Defense\n${clean}`,
    "a note of several lines": `name,type,attack,defense,notes\n${clean.replace("\n", ',"new\nfast, thin, cheap, loud"\n')}`,
    "usual words for the columns": `Unit Name,Class,DMG,Hit_Points\n${clean}`,
    comments: `# Second draft, by me, today\n${clean}#Colossus,line,900,4000\n// Old,line,1,1\n#2nd try\n`,
    "a header in a comment": `# Draft\n#Type,Name,Attack,Defense\n${clean.replace(/^(.*?),(.*?),/gm, "$2,$1,")}`,
    "a comment that starts with a figure": `attack,defense,name,type\n${clean.replace(/^(.*?,.*?),(.*)$/gm, "$2,$1")}#9,9,A,B`,
    "row numbers": `#,name,type,attack,defense\n${clean.replace(/^(?=.)/gm, "#7,")}`,
    "costs left out": `name,type,attack,defense,cost\n${clean.replace("\n", ",N/A\n")}`,
    "a hint for Excel": `sep=;\r\n${clean.replaceAll(",", ";")}`,
  }),
)("reads a roster: %s", (_, text) => {
  expect(parseRoster(text)).toEqual(ships);
});

test("names keep their commas and quotes", () => {
  const names = (text) => parseRoster(text).map(({ name }) => name);
  expect(names('"Anvil, Old",A,1,1\nThe "Ghost",A,1,1')).toEqual(["Anvil, Old", 'The "Ghost"']);
  expect(names("Anvil, Old;A;1;1\nB;A;1;1")).toEqual(["Anvil, Old", "B"]);
  expect(names("name;attack;defense\nA, Mk 2;31,00;88,00\nB, Mk 3;31,00;88,00")).toEqual([
    "A, Mk 2",
    "B, Mk 3",
  ]);
  expect(names("A, Mk 2;F;31,00;88,00")).toEqual(["A, Mk 2"]);
  expect(names("attack;name;defense\n18,0;A, Mk 2;102,0")).toEqual(["A, Mk 2"]);
  expect(names("#1 Scout,A,1,1\n##2 Scout,A,1,1")).toEqual(["#1 Scout"]);
});

test("what was taken for what, and what was left out, is told", () => {
  expect(parseSheet("Unit,ATK,Defense,HP\nA,1,2,3\n#B,1,2,3").notes).toEqual([
    "Reading Unit as the name, ATK as the attack.",
    "This column is not used: HP.",
    "Commented out: B.",
  ]);
});

test("a chosen column settles a field", () => {
  const text = "Craft,Guns,HP,Hull\nDart,5,6,7";
  expect(parseRoster(text, { columns: { name: "craft", attack: "Guns", defense: "Hull" } })).toEqual([
    { name: "Dart", type: "", attack: 5, defense: 7 },
  ]);
});

const three = "name,type,attack,defense,count\nA,x,18,102,1\nB,y,26,45,4\nC,x,58,87,4\n";

test.each([
  [`${three}Summe,,102,234,9`, /Line 5 .* sums of the rows above/],
  [`${three}Everything,all,102,234,`, /Line 5 .* sums/],
  [`${three}Weighted,,354,630,9`, /Line 5 .* sums/],
  [`${three}Average,,34,78,3`, /Line 5 .* means/],
  [`${three}Mittel,-,34,78,3\nSumme,-,102,234,9`, /Line 5 .* means/],
  [`${three}Part,,102,234,9\nD,x,1,2,1`, /Line 5 .* sums/],
  [`${three}\nD,x,1,2,1\nE,x,5,9,1\nPart,,6,11,2`, /Line 8 .* sums/],
  [three.replace("\n", "\nFleet,,102,234,9\n"), /Line 2 .* sums of the rows below/],
  ["name;attack;defense\nA;1;2\nB;2;5\nØ;1,5;3,5", /Line 4 .* means/],
])("a row of totals is known by its figures: %#", (text, cause) => {
  expect(() => parseRoster(text)).toThrow(cause);
});

test.each([
  `${three}Twin,y,102,234,9`,
  `${three}Twin,z,102,234,1`,
  `${three}Twin,z,102,234,9\n# No totals`,
  "name,attack,defense\nA,1,1\nB,1,1\nC,1,1\nD,1,1",
])("a ship that happens to fit has a way in: %#", (text) => {
  expect(parseRoster(text)).toHaveLength(4);
});

test.each([
  "name,attack,defense,crew\nA,31,88,300\nB,20,45,120",
  "name,attack,defense,crew\nA,31,88,300\nB,20,45,\nC,9,9,12",
  "name,attack,defense,cost\nA,31,88,300\nB,20,45,",
  "name,attack,defense,notes\nA,31,88.0,300",
  "name;attack;defense;notes\nA;31;88;300",
])("a column of figures is no split number: %#", (text) => {
  expect(parseRoster(text)[0]).toMatchObject({ attack: 31, defense: 88 });
});

test.each([
  [`${clean}C,Assault,many,9`, /Line 3: the attack is "many"/],
  [`${clean}\nC,Assault,4,0`, /Line 4: the defense is "0"/],
  [`${clean}C,Assault,4`, /Line 3: the defense is missing/],
  [`${clean}C,Assault,4,1.000`, /Line 3: the defense is "1.000"/],
  [`${clean}C,Assault,1000000001,1`, /Line 3: the attack/],
  [`${clean}Anvil, Old,Assault,4,4`, /Line 3 has 5 fields/],
  [`${clean},Assault,4,4`, /Line 3: the ship has no name/],
  [`${clean}\n"C,Assault,4,4\n${clean}`, /Line 4 has a stray quote/],
  [`A,Assault,5O,5\n${clean}`, /Line 1: the attack is "5O"/],
  [`A title with no header\n${clean}`, /Line 1 is not a ship/],
  [`${clean}Total,,31,99`, /Line 3 looks like a row of totals/],
  [`A,Assault,5,5\nname,type,attack,defense\n${clean}`, /Line 2/],
  [`A;Assault;5;5\nname,type,attack,defense\n${clean}`, /Line 1 is not a ship/],
  ["id,name,model,crew\n1,Executor,Dreadnought,279144", /no attack or defense column/],
  ["name,attack,attack,defense\nA,1,2,3", /two attack columns/],
  ["name,attack,HP,Hull\nA,1,2,3", /"HP" or "Hull" could be the defense.*--column "defense=HP"/],
  ["name,type,attack,defense,notes\nA,C,31,1,200", /Line 2: 1,200 could be one number or two/],
  ["name,type,attack,defense,Bemerkung\nA,C,5,5,neu\nB,C,1,200,31", /Line 3: 1,200 could be/],
  ["name,attack,defense,crew\nA,5,5,12\nB,31,1,200,", /Line 3: 1,200 could be/],
  ["name,attack,defense,cost\nA,1,2,cheap", /the cost is "cheap"/],
  [
    'name,type,attack,defense,notes\nA,F,1,1,"fast\nB,F,2,2,slow\nC,F,3,3,gun is 5"',
    /Line 2 has a stray quote/,
  ],
  [`A,Fighter,,\nB,Fighter,3\nname,type,attack,defense\n${clean}`, /Line 1: the attack is missing/],
  [`${clean}${" ".repeat(100_001)}x`, /Line 3 runs past/],
  ["\n", /no ships/],
  ['[\n  {\n    "name": "A",\n    "attack": 1\n  }\n]', /This is JSON/],
  ['{"name":"A","attack":1}', /This is JSON/],
  [
    "Craft,Class,Guns,Hull\nDart,Light,50,3",
    /Line 1: the header has no name or attack column. It has "Craft, Class, Guns, Hull"/,
  ],
  ["A,B,1,1\n".repeat(100_001), /at most 100000 ships/],
])("refuses a roster and names the cause: %#", (text, cause) => {
  expect(() => parseRoster(text)).toThrow(cause);
});
