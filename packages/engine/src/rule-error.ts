/** A move, file or setting that the rules don't allow. The message is written for the user. */
export class RuleError extends Error {
  override name = "RuleError";
}
