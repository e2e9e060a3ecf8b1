/** A problem with a link, a server or a seat. The message is written for the user. */
export class NetError extends Error {
  override name = "NetError";
}

/** The server didn't answer, so trying again later may work. */
export class Unreachable extends NetError {}

export const ROOM_IS_FULL =
  "Both seats in this game are taken. If one is yours, open the link where you played before. If not, ask for a new link.";

export const NO_SUCH_GAME =
  "There is no such game here. The link is wrong, or the game has expired. Ask for a new link, or start a game yourself.";
