/** Runs asynchronous jobs one at a time, in order. A job that fails doesn't stop the next. */
export class Mutex {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }
}
