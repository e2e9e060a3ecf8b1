const MOST_STEPS = 200;

/** A value with its undo and redo stacks. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** The field that the last change was typed in, if any. */
  readonly field?: string;
}

export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** Consecutive changes that are typed in the same field become one undo step. */
export function withChange<Value>(history: History<Value>, present: Value, field?: string): History<Value> {
  const isSameStep = field !== undefined && field === history.field;
  const past = isSameStep ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], field };
}

export function undone<Value>({ past, present, future }: History<Value>): History<Value> {
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<Value>({ past, present, future }: History<Value>): History<Value> {
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
