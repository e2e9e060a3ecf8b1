/** A roster or request that can't be used. The message is written for the user. */
export class FleetError extends Error {
  override name = "FleetError";
}

/** An exact answer would pass the work limit. Sampling battles still works. */
export class TooMuchWork extends FleetError {
  override name = "TooMuchWork";
}
