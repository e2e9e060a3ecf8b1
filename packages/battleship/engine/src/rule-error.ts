/** A move, file or setting that the rules don't allow. The message is written for the user. */
export class RuleError extends Error {
  override name = "RuleError";
}

/** Thrown for a file from a later release. The file isn't damaged, so nothing should offer to discard it. */
export class NewerFormat extends RuleError {}
