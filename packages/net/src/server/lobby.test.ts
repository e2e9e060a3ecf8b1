import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch, serve, sit } from "../../test/harness.ts";

test("an abandoned room expires", async () => {
  const folder = scratch();
  const first = await serve({ folder });
  const { room } = await sit(first).then((seat) => seat.leave() ?? seat);
  await first.close();
  await expect(sit(await serve({ folder, limits: { unansweredRoomMs: -1000 } }), { room })).rejects.toThrow(
    "expired",
  );
  expect(readdirSync(folder)).toEqual([]);
});
