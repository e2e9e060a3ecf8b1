import { useState } from "preact/hooks";

export type Attempt = (action: () => unknown) => Promise<void>;

/**
 * Returns the last action's error message, a function that tries an action, and one that clears the message.
 */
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
