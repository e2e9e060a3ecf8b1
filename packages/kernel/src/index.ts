const PAGE_BYTES = 65_536;

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

// Node and browsers both have these, but TypeScript declares them only along with the DOM.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => Memory;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const modules = new Map<string, object>();

/** A compiled kernel, given in base64, with a memory of its own. */
export class Kernel<Exports> {
  readonly exports: Exports;
  readonly #memory = new WebAssembly.Memory({ initial: 1 });

  constructor(compiled: string) {
    const module =
      modules.get(compiled) ??
      new WebAssembly.Module(Uint8Array.from(atob(compiled), (byte) => byte.charCodeAt(0)));
    modules.set(compiled, module);
    this.exports = new WebAssembly.Instance(module, { env: { memory: this.#memory } }).exports as Exports;
  }

  /** The memory, grown to at least this size. Growing it empties every earlier view of it. */
  reserve(bytes: number): ArrayBuffer {
    const lacking = bytes - this.#memory.buffer.byteLength;
    if (lacking > 0) this.#memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return this.#memory.buffer;
  }
}
