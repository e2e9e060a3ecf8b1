export { Random, streamSeed } from "./random.ts";
