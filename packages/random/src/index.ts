export { Random, streamSeed } from "./random.ts";
export { WordStream } from "./word-stream.ts";
