export { Tqueue } from "@flotilla/tqueue";
