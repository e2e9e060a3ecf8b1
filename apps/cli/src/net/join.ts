import { note } from "@flotilla/command";
import { parseLink } from "@flotilla/net/client";
import { checkFleetFits } from "@flotilla/play";
import { formerTokens, keepToken } from "@flotilla/store";
import { refuseRuleFlags, rulesFrom } from "../options/rules.ts";
import { playSeatHere, type SeatOptions, takeSeat } from "./seat.ts";

export async function runJoin(text: string, options: SeatOptions, rules = rulesFrom(options)): Promise<void> {
  const { server, room } = parseLink(text);

  if (room) refuseRuleFlags(options, "whoever started the game chose them");
  else checkFleetFits(rules);

  const seat = await takeSeat(
    { server, room, rules, formerTokens: room ? await formerTokens(room) : [] },
    options,
  );
  await keepToken(seat.room, seat.token).catch((error) =>
    note(`If you quit, you can't come back to this seat. ${error.message}`),
  );
  await playSeatHere(
    seat,
    room ? { greeting: [] } : { link: seat.link, greeting: ["Send your opponent this link:", seat.link] },
    options,
    false,
  );
}
