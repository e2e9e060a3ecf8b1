/**
 * A first-in, first-out queue on a circular array.
 *
 * The capacity starts at 1. An enqueue into a full queue doubles it, and a dequeue that leaves
 * fewer items than half the capacity halves it, never below 1.
 *
 * Growing and shrinking share one boundary, so a queue whose size hovers around a power of two
 * copies all its items every few operations. Filling or draining is amortised O(1) an item.
 */
export class Tqueue<T> implements Iterable<T> {
  #slots: (T | undefined)[] = [undefined];
  #head = 0;
  #size = 0;

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.enqueue(item);
  }

  get size(): number {
    return this.#size;
  }

  get capacity(): number {
    return this.#slots.length;
  }

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  get front(): T | undefined {
    return this.#slots[this.#head];
  }

  get back(): T | undefined {
    return this.at(-1);
  }

  /** The item `index` places behind the front. As with arrays, a negative index counts from the back. */
  at(index: number): T | undefined {
    const offset = index < 0 ? index + this.#size : index;
    const exists = Number.isInteger(offset) && offset >= 0 && offset < this.#size;
    return exists ? this.#slots[this.#slotOf(offset)] : undefined;
  }

  enqueue(item: T): void {
    if (this.#size === this.capacity) this.#resize(this.capacity * 2);
    this.#slots[this.#slotOf(this.#size++)] = item;
  }

  /** Removes and returns the front item, or `undefined` if there is none. */
  dequeue(): T | undefined {
    if (this.isEmpty) return undefined;
    const item = this.front;
    this.#slots[this.#head] = undefined;
    this.#head = this.#slotOf(1);
    this.#size--;
    if (this.capacity > 1 && this.#size * 2 < this.capacity) this.#resize(this.capacity / 2);
    return item;
  }

  /** An independent queue with the same items and capacity. The items themselves are shared. */
  clone(): Tqueue<T> {
    return new Tqueue<T>().assign(this);
  }

  /** Replaces this queue's items and capacity with those of `source`. The two queues stay independent. */
  assign(source: Tqueue<T>): this {
    this.#slots = [...source.#slots];
    this.#head = source.#head;
    this.#size = source.#size;
    return this;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let offset = 0; offset < this.#size; offset++) yield this.#slots[this.#slotOf(offset)] as T;
  }

  #slotOf(offset: number): number {
    // The capacity is always a power of two.
    return (this.#head + offset) & (this.#slots.length - 1);
  }

  #resize(capacity: number): void {
    const slots = new Array<T | undefined>(capacity);
    for (let offset = 0; offset < this.#size; offset++) slots[offset] = this.#slots[this.#slotOf(offset)];
    this.#slots = slots;
    this.#head = 0;
  }
}
