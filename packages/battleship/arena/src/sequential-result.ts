import type { Verdict } from "@flotilla/batch";

export interface SequentialResult {
  readonly margin: number;
  readonly verdict: "different" | "equivalent" | "undecided";
  readonly better: string | null;
}

export function sequentialResult(
  margin: number,
  verdict: Verdict | undefined,
  betterIf: { above: string; below: string },
): SequentialResult {
  if (verdict === "above" || verdict === "below")
    return { margin, verdict: "different", better: betterIf[verdict] };
  return { margin, verdict: verdict ? "equivalent" : "undecided", better: null };
}
