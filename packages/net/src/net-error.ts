/** A link, a server or a seat that can't be had. The message is written for the user. */
export class NetError extends Error {
  override name = "NetError";
}
