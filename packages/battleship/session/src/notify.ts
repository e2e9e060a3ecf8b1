interface NoticeOptions {
  /** The full-screen terminal interface holds the message back until the game is closed. */
  readonly quietly?: boolean;
  /** The message only reports that an earlier problem is over. */
  readonly isAllClear?: boolean;
}

/** Tells the user something outside the game itself, such as where it is saved. */
export type Notify = (message: string, options?: NoticeOptions) => void;

/** Returns a function that runs a write. It notifies once for each new error, and once on recovery. */
export function reportingFailures(subject: string, notify: Notify): (write: () => void) => void {
  let failure: string | undefined;
  return (write) => {
    try {
      write();
      if (failure !== undefined) notify(`${subject} is being saved again.`, { isAllClear: true });
      failure = undefined;
    } catch (error) {
      const { message } = error as Error;
      if (failure !== message) notify(`${subject} is NOT being saved. ${message}`);
      failure = message;
    }
  };
}
