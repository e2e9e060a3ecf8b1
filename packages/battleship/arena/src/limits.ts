// These are in a file of their own, so that the command can parse its flags without loading the arena.
export const DEFAULT_MOVE_TIME_MS = 2000;
export const MAX_ENTRANTS = 256;
export const MAX_GAMES = 1e9;
export const MAX_MATCHES = 1e7;
/** In games. There is a limit because a match can't be split among workers or checkpointed partway. */
export const MAX_MATCH_LENGTH = 100_000;
