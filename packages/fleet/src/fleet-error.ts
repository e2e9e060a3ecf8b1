/** A roster or request that can't be used. The message is written for the user. */
export class FleetError extends Error {
  override name = "FleetError";
}

/** Thrown when an exact answer would exceed the work limit. The caller can sample battles instead. */
export class TooMuchWork extends FleetError {
  override name = "TooMuchWork";
}
