export { redisRunner } from "./coordinator.ts";
export { workOnRedis } from "./worker.ts";
