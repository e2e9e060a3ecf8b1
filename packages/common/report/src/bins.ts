import { max, min } from "d3-array";

const MOST_BINS = 30;

/** Groups distributions over whole numbers into equal bins, shared by all series. A bin's x is its middle. */
export function binned<Series extends { readonly points: readonly (readonly [number, number])[] }>(
  series: readonly Series[],
): { width: number; series: Series[] } {
  const values = series.flatMap(({ points }) => points.flatMap(([x, y]) => (y > 0 ? x : [])));
  const [least = 0, most = 0] = [min(values), max(values)];
  const span = most - least + 1;
  const width = Math.ceil(span / MOST_BINS);
  const pool = ({ points }: Series): [number, number][] => {
    const sums = new Array<number>(values.length > 0 ? Math.ceil(span / width) : 0).fill(0);
    for (const [x, y] of points) if (y > 0) sums[Math.floor((x - least) / width)] += y;
    return sums.map((sum, bin) => [least + bin * width + (width - 1) / 2, sum]);
  };
  return { width, series: series.map((each) => ({ ...each, points: pool(each) })) };
}
