import { note } from "@flotilla/command";
import { inviteLink } from "@flotilla/net/client";
import { checkFleetFits } from "@flotilla/play";
import { rulesFrom } from "../options/rules.ts";
import { type ListenOptions, listen } from "./listen.ts";
import { playSeatHere, type SeatOptions, takeSeat } from "./seat.ts";

export async function runHost(options: ListenOptions & SeatOptions): Promise<void> {
  const rules = rulesFrom(options);
  checkFleetFits(rules, note);
  const { server, localUrl, publicUrl, advice } = await listen(options, { limits: { rooms: 1 }, warn: note });
  try {
    const seat = await takeSeat({ server: localUrl, rules }, options);
    const greeting = [
      "Your opponent opens this link in a browser, or gives it to battleship join:",
      inviteLink(publicUrl, seat.room),
      advice,
    ];
    await playSeatHere(seat, greeting, options, true);
  } finally {
    await server.close();
  }
}
