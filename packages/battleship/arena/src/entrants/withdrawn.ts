import type { Entrant } from "./entrant.ts";
import { Fault, type FaultKind } from "./fault.ts";

/**
 * A bot is withdrawn after this many forfeits in a row. For one that finishes half its games, the chance of
 * such a streak is one in a million.
 */
export const FORFEITS_TO_WITHDRAW = 20;

/** A slow fault (`isSlowFault`) costs seconds, so a bot is withdrawn after only this many. */
export const SLOW_FAULTS_TO_WITHDRAW = 5;

export const isSlowFault = (kind: FaultKind): boolean => kind === "late" || kind === "memory";

/** Why a bot was withdrawn: one of the faults that it repeated. */
export interface Withdrawal {
  readonly kind: FaultKind;
  readonly message: string;
  readonly stderr: readonly string[];
}

/** Stands in for a withdrawn bot, and forfeits at once. */
export function withdrawnEntrant({ kind, message, stderr }: Withdrawal): Entrant {
  const forfeit = (): Promise<never> => Promise.reject(new Fault(kind, message, stderr));
  return {
    startMatch() {},
    startGame: () => ({ place: forfeit, shoot: forfeit }),
    cpuMs: () => Number.NaN,
  };
}

/** The `withdrawn` key of an entrant's result, or no key if it wasn't withdrawn. */
export function withdrawnField(withdrawal: Withdrawal | undefined): { readonly withdrawn?: string } {
  return withdrawal ? { withdrawn: `${withdrawal.kind}: ${withdrawal.message}` } : {};
}
