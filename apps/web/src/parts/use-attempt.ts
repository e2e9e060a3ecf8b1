import { useState } from "preact/hooks";

export type Attempt = (action: () => unknown) => Promise<void>;

/** Returns why the last action was refused, if it was, a way to try the next, and a way to clear the refusal. */
export function useAttempt(): [string, Attempt, () => void] {
  const [refusal, setRefusal] = useState("");
  const attempt: Attempt = async (action) => {
    setRefusal("");
    try {
      await action();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };
  return [refusal, attempt, () => setRefusal("")];
}
