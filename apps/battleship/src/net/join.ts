import { createInterface } from "node:readline/promises";
import { note, UsageError } from "@flotilla/command";
import {
  lookAtRoom,
  obviousSeat,
  parseLink,
  type RoomSummary,
  type SeatSummary,
  seatLabel,
} from "@flotilla/net/client";
import { nodeSocketFactory } from "@flotilla/net/server";
import { checkFleetFits } from "@flotilla/session";
import { holdSeat, seatsHeld } from "@flotilla/storage/files";
import { refuseRuleFlags, rulesFrom } from "../options/rules.ts";
import { playSeatHere, type SeatOptions, takeSeat } from "./seat.ts";

/**
 * Asks which of this machine's players is at the keyboard. `undefined` means the friend who has yet to join.
 */
async function askWho({ seats, isFull }: RoomSummary): Promise<SeatSummary | undefined> {
  const choices = [...seats.map(seatLabel), ...(isFull ? [] : ["The friend who was invited"])];
  const question = `Who is playing? ${choices.map((choice, at) => `${at + 1}: ${choice}`).join(", ")}. `;
  const answers = createInterface({ input: process.stdin, output: process.stdout });
  answers.on("SIGINT", () => process.exit(130));
  let chosen = -1;
  while (!(chosen in choices)) chosen = Number(await answers.question(question)) - 1;
  answers.close();
  return seats[chosen];
}

/** The token of the seat that the user is returning to, or `undefined` to take the free seat. */
async function tokenFor(server: string, id: string, { name, ai }: SeatOptions): Promise<string | undefined> {
  const { tokens } = await seatsHeld(id);
  if (tokens.length === 0) return undefined;
  const room = await lookAtRoom(nodeSocketFactory(), server, { room: id, tokens });
  const named = room.seats.filter((seat) => seat.name === name);
  if (named.length === 1) return named[0].token;
  const obvious = obviousSeat(room);
  if (obvious || room.seats.length === 0) return obvious?.token;
  if (process.stdin.isTTY && !ai && (room.isFull || name === undefined)) return (await askWho(room))?.token;
  const vacant = room.seats.filter(({ isConnected }) => !isConnected);
  if (!room.isFull || vacant.length === 1) return vacant[0]?.token;
  throw new UsageError(
    `Both players have played from here. Say who you are, with --name ${room.seats.map((seat) => seat.name).join(" or --name ")}.`,
  );
}

export async function runJoin(text: string, options: SeatOptions, rules = rulesFrom(options)): Promise<void> {
  const { server, room } = parseLink(text);

  if (room) refuseRuleFlags(options, "whoever started the game chose them");
  else checkFleetFits(rules);

  const seat = await takeSeat(
    { server, room, rules, token: room && (await tokenFor(server, room, options)) },
    options,
  );
  await holdSeat(server, seat.room, seat.token).catch((error) =>
    note(`If you quit, you can't come back to this seat. ${error.message}`),
  );
  await playSeatHere(
    seat,
    room ? { greeting: [] } : { link: seat.link, greeting: ["Send your opponent this link:", seat.link] },
    options,
    false,
  );
}
