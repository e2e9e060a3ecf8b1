import { note } from "@flotilla/command";
import { inviteLink } from "@flotilla/net/client";
import { checkFleetFits } from "@flotilla/session";
import { rulesFrom } from "../options/rules.ts";
import { type ListenOptions, listen } from "./listen.ts";
import { playSeatHere, type SeatOptions, takeSeat } from "./seat.ts";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function runHost(
  options: ListenOptions & SeatOptions,
  rules = rulesFrom(options),
): Promise<void> {
  checkFleetFits(rules);
  const { server, localUrl, publicUrl, advice } = await listen(options, { limits: { rooms: 1 }, warn: note });
  // Tell the opponent at once that the host is leaving, or they would wait for a game that is gone.
  const sayGoodbye = (signal: NodeJS.Signals): void => {
    server.close();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, sayGoodbye);
  try {
    const seat = await takeSeat({ server: localUrl, rules }, options);
    const link = inviteLink(publicUrl, seat.room);
    await playSeatHere(
      seat,
      {
        link,
        greeting: [
          "Your opponent opens this link in a browser, or gives it to battleship join:",
          link,
          advice,
        ],
      },
      options,
      true,
    );
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, sayGoodbye);
    await server.close();
  }
}
