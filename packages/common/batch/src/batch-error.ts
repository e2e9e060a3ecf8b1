/** A run that can't go on, for a cause outside the program. The message is written for the user. */
export class BatchError extends Error {
  override name = "BatchError";
}
