import { expect, test } from "vitest";
import { parseLink } from "./index.ts";

test("a link that was cut short is refused", () => {
  expect(() => parseLink("http://127.0.0.1:1/#abc")).toThrow("cut short");
});
