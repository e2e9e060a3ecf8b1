export { NetError } from "../net-error.ts";
export { MAX_NAME_LENGTH, nameSchema, newSecret } from "../protocol.ts";
export type { Dialler } from "./channel.ts";
export { inviteLink, isLocalOnly, parseLink } from "./link.ts";
export { RemoteSeat, type SeatRequest } from "./remote-seat.ts";
export { makeTokens, parseTokens } from "./tokens.ts";
