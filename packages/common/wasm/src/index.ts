const PAGE_BYTES = 65_536;

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

// Node and browsers both have these, but TypeScript declares them only along with the DOM.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => Memory;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** A message if this browser can't run the kernels. It checks by validating a tiny module that uses SIMD. */
export function kernelProblem(): string | undefined {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const functionReturningVector = [1, 5, 1, 96, 0, 1, 123];
  return "WebAssembly" in globalThis &&
    WebAssembly.validate(Uint8Array.of(...header, ...functionReturningVector))
    ? undefined
    : "This browser lacks WebAssembly SIMD, which the expert, hints, reviews and the lab need. Update it: Safari has it from 16.4.";
}

const modules = new Map<string, object>();

/** A compiled kernel, given in base64, with a memory of its own. */
export class Kernel<Exports> {
  readonly exports: Exports;
  readonly #memory: Memory;

  constructor(compiled: string) {
    const problem = modules.size === 0 && kernelProblem();
    if (problem) throw new Error(problem);
    this.#memory = new WebAssembly.Memory({ initial: 1 });
    const module =
      modules.get(compiled) ??
      new WebAssembly.Module(Uint8Array.from(atob(compiled), (byte) => byte.charCodeAt(0)));
    modules.set(compiled, module);
    this.exports = new WebAssembly.Instance(module, { env: { memory: this.#memory } }).exports as Exports;
  }

  /**
   * Grows the memory to at least this size, and returns it. Growing it invalidates every typed array made on
   * it before.
   */
  reserve(bytes: number): ArrayBuffer {
    const lacking = bytes - this.#memory.buffer.byteLength;
    if (lacking > 0) this.#memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return this.#memory.buffer;
  }
}
