interface NoticeOptions {
  /** A full screen shows it only after the game. */
  readonly quietly?: boolean;
  /** It says only that an earlier problem is over. */
  readonly isAllClear?: boolean;
}

/** Tells the user something outside the game itself, such as where it is saved. */
export type Notify = (message: string, options?: NoticeOptions) => void;

/** Returns a function that tries a write. The user hears once that it fails, and once that it works again. */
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
