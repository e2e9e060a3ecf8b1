import type { SeatView } from "@flotilla/session";
import type { SeatSummary } from "./protocol.ts";

export function statusOf({ end, layout, shotsDue }: SeatView): SeatSummary["status"] {
  if (end?.rematch.opponent) return "to-answer-rematch";
  if (end) return end.rematch.own ? "waiting" : end.won ? "won" : "lost";
  return !layout ? "to-place" : shotsDue > 0 ? "to-fire" : "waiting";
}
