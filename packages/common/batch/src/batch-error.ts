/** Thrown when something outside the program stops a run. The message is written for the user. */
export class BatchError extends Error {
  override name = "BatchError";
}
