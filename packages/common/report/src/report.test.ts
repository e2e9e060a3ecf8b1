import { expect, test } from "vitest";
import { renderChart } from "./chart.ts";
import { makeCsv } from "./csv.ts";
import { makeReport } from "./html.ts";

const pageOf = (charts) =>
  makeReport({ title: "", conclusion: "", settings: {}, sections: [{ heading: "", charts }] });

test("CSV keeps formulas as text, and numbers as numbers", () => {
  expect(makeCsv([["=1+1", "-cmd", 'a,"b"', -0.5, null]])).toBe(`'=1+1,'-cmd,"a,""b""",-0.5,\n`);
});

test("CSV is safe where a spreadsheet splits at semicolons, and on a terminal", () => {
  expect(makeCsv([["a;=1+1", "\x1b[2J\u202e"]])).toBe("a;'=1+1,\\x1b[2J\\u202e\n");
});

test("a user's text stays text everywhere in a report, charts included", () => {
  const name = '"><script>alert(1)</script>\u202e';
  const charts = [
    { kind: "line", xLabel: name, yLabel: name, series: [{ name, points: [[1, 2]] }] },
    { kind: "heat", title: name, rowLabels: [name], values: [[50]] },
  ];
  const sections = [{ heading: name, text: name, charts, table: { head: [name], rows: [[name]] } }];
  const html = makeReport({
    title: name,
    conclusion: name,
    warnings: [name],
    settings: { [name]: name },
    sections,
  });
  expect(html).not.toMatch(/<script|\u202e/);
  expect(html.match(/<svg.*?&lt;script&gt;/gs)).toHaveLength(3);
});

test("the label of a scatter plot's highest point is inside the picture", () => {
  const series = [
    {
      name: "s",
      points: [
        [1, 0],
        [2, 12],
      ],
      labels: ["Low", "High"],
    },
  ];
  const charts = [{ kind: "scatter", xLabel: "x", yLabel: "y", series }];
  const html = pageOf(charts);
  const [, baseline] = /translate\([\d.]+ (-?[\d.]+)\)"[^>]*>High</.exec(html);
  expect(Number(baseline)).toBeGreaterThanOrEqual(11);
});

test("a label at either edge of a scatter plot stays clear of the axis and inside the picture", () => {
  const points = [
    [0, 3],
    [10, 7],
  ];
  const series = [{ name: "s", points, labels: ["Leftmost Star Destroyer", "Rightmost Star Destroyer"] }];
  const svg = renderChart({ kind: "scatter", xLabel: "x", yLabel: "y", series }, 340);
  const middleOf = (label) => Number(RegExp(`translate\\(([\\d.]+) [^>]*>${label}`).exec(svg)[1]);
  // Each label is at least 100 pixels wide, and the axis is 52 from the left.
  expect(middleOf("Leftmost") - 50).toBeGreaterThan(52);
  expect(middleOf("Rightmost") + 50).toBeLessThan(340);
});

test("a heat map labels every column that has room", () => {
  const numbers = Array.from({ length: 12 }, (_, index) => `${index + 1}`);
  const rowLabels = numbers.map(() => "A long row name");
  const values = numbers.map(() => numbers.map(() => 50));
  const charts = [{ kind: "heat", title: "", rowLabels, columnLabels: numbers, values }];
  const html = pageOf(charts);
  const pictures = html.match(/<svg.*?<\/svg>/gs);
  for (const picture of pictures)
    expect(numbers.filter((number) => !picture.includes(`>${number}</text>`))).toEqual([]);
});

test("a heat map leaves out columns' labels that would touch", () => {
  const labels = Array.from({ length: 11 }, (_, index) => `${100 + index}%`);
  const values = Array.from({ length: 21 }, () => labels.map(() => 50));
  const charts = [
    { kind: "heat", title: "", rowLabels: values.map(() => "1"), columnLabels: labels, values },
  ];
  const html = pageOf(charts);
  const [picture] = html.match(/<svg.*?<\/svg>/s);
  const places = [...picture.matchAll(/translate\(([\d.]+) [^>]*>1\d\d%</g)].map(([, x]) => Number(x));
  expect(places.length).toBeGreaterThan(2);
  // Such a label is up to 34 pixels wide.
  for (const [index, x] of places.slice(1).entries()) expect(x - places[index]).toBeGreaterThan(34);
});
