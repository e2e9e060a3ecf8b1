import { expect } from "vitest";
import { openPage } from "./browser.ts";

export const TINY = { Size: "1x2", Fleet: "2" };

export async function invite(address, rules = {}, options = {}) {
  const host = await openPage(address, options);
  await host.setRules(rules);
  await host.press("Invite a friend");
  return { host, link: await host.page.getByLabel("Send this link").inputValue() };
}

export async function join(link, options) {
  const guest = await openPage(link, options);
  await guest.page.getByLabel("Your name").fill("<i>Ana</i>");
  await guest.press("Take the seat");
  return guest;
}

/** On a board that the ship fills, whoever fires first wins with two shots. */
export async function playTiny(first, second) {
  for (const player of [first, second]) await player.press("Ready");
  for (const [player, square] of [
    [first, "A0"],
    [second, "A0"],
    [first, "A1"],
  ])
    await player.fireAt([square]);
  await expect.poll(first.headline).toBe("You win in 2 shots!");
}
