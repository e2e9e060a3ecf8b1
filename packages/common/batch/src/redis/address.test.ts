import { expect, test } from "vitest";
import { parseAddress } from "./address.ts";

test.each([
  ["12/ab", "12/ab"],
  ["a#b?c", "a#b?c"],
  ["100%", "100%"],
  ["a@b:c", "a@b:c"],
  ["a%2Fb", "a/b"],
])("the password %s is read whole, and kept out of the address", (typed, password) => {
  expect(parseAddress(`redis://me:${typed}@127.0.0.1:7/2`)).toEqual({
    url: "redis://127.0.0.1:7/2",
    host: "127.0.0.1:7",
    username: "me",
    password,
  });
});

test.each(["redis://me:12/secret", "http://127.0.0.1", "127.0.0.1:6379"])(
  "%s is refused unquoted",
  (text) => {
    expect(() => parseAddress(text)).toThrow(/^A Redis address looks like/);
  },
);
