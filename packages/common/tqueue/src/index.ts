export { Tqueue } from "./tqueue.ts";
