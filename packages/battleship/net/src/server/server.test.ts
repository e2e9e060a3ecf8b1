import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { serve } from "../../test/harness.ts";

test("a connection that says nothing is closed at the limit", async () => {
  const { port } = await serve({ limits: { arrivalMs: 200 } });
  const idle = connect(port, "127.0.0.1").resume();
  await vi.waitFor(() => expect(idle.closed).toBe(true), { timeout: 15_000 });
});
