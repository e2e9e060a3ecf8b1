import type { Labels } from "@flotilla/engine";

/** A room doesn't store the row and column labels, so an invitation link carries them in its query string. */
export function labelsInAddress(): Labels {
  const query = new URLSearchParams(location.search);
  return {
    letters: query.get("letters") === "columns" ? "columns" : undefined,
    columnsFrom: query.get("from") === "1" ? 1 : undefined,
  };
}

export function queryOf({ letters, columnsFrom }: Labels): string {
  const query = new URLSearchParams({
    ...(letters && { letters }),
    ...(columnsFrom && { from: "1" }),
  }).toString();
  return query && `?${query}`;
}
