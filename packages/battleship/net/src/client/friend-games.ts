import type { RoomSummary, SeatSummary } from "../protocol.ts";
import { RemoteSeat, type SeatRequest } from "./remote-seat.ts";

/** One of the user's seats on a server, as a list of games shows it. */
export interface FriendGame extends SeatSummary, Pick<RoomSummary, "room" | "endsAt"> {
  /** The status as text, such as "Your turn" or "Waiting for Ana". */
  readonly words: string;
  readonly isOwnTurn: boolean;
  readonly isOver: boolean;
}

function statusWords({ status, opponent }: SeatSummary): string {
  return {
    "to-place": "Your turn: place your ships",
    "to-fire": "Your turn",
    "to-answer-rematch": `Your turn: ${opponent} wants a rematch`,
    waiting: `Waiting for ${opponent ?? "a friend to join"}`,
    won: "You won",
    lost: `${opponent} won`,
    "called-off": "Called off",
  }[status];
}

/** Sorted with the user's turns first, then games that wait for the opponent, then finished games. */
export function friendGames(rooms: readonly RoomSummary[]): FriendGame[] {
  const games = rooms.flatMap(({ room, endsAt, seats }) =>
    seats.map((own): FriendGame => {
      // A host may place ships before a friend joins, but that isn't listed as a turn: nobody is waiting.
      const seat = own.status === "to-place" && !own.opponent ? { ...own, status: "waiting" as const } : own;
      const isOwnTurn = seat.status.startsWith("to-");
      const words = statusWords(seat) + (seats.length > 1 ? `, as ${seat.name}` : "");
      return { ...seat, room, endsAt, words, isOwnTurn, isOver: !isOwnTurn && seat.status !== "waiting" };
    }),
  );
  const rank = ({ isOwnTurn, isOver }: FriendGame): number => Number(isOver) - Number(isOwnTurn);
  return games.sort((a, b) => rank(a) - rank(b));
}

/** Resigns the game, or declines a rematch if the game is over, so that the opponent isn't left waiting. */
export async function giveUp(request: SeatRequest): Promise<void> {
  const seat = await RemoteSeat.take(request);
  try {
    await seat.act({ type: seat.view.end ? "decline" : "resign" });
  } finally {
    seat.leave();
  }
}
