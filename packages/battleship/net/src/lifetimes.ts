const DAY_MS = 86_400_000;

/** How long a room lasts after its last visit. An invitation is a room whose second seat was never taken. */
export const LIFETIMES = { invitationMs: 7 * DAY_MS, gameMs: 31 * DAY_MS };
