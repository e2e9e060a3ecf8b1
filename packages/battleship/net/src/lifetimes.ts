const DAY_MS = 86_400_000;

/** How long a room lasts after the last visit: one whose second seat was never taken, and any other. */
export const LIFETIMES = { invitationMs: 7 * DAY_MS, gameMs: 31 * DAY_MS };
