import { type Labels, type Square, sameSquare, squareName } from "@flotilla/engine";
import { useState } from "preact/hooks";

interface Aim {
  /** The square that one more tap would fire at, if there is one. */
  readonly aimed: readonly Square[];
  readonly prompt: string | undefined;
  onPick(square: Square, mayBeSlip: boolean): void;
}

/** Where squares are small, a first tap aims and a second fires. The aim is dropped when `move` changes. */
export function useAim(move: number, labels: Labels, fire: (square: Square) => unknown): Aim {
  const [aim, setAim] = useState<{ readonly move: number; readonly square: Square }>();
  const aimed = aim?.move === move ? aim.square : undefined;
  return {
    aimed: aimed ? [aimed] : [],
    prompt: aimed && `Tap ${squareName(aimed, labels)} again to fire.`,
    onPick(square, mayBeSlip) {
      const isSure = !mayBeSlip || (aimed && sameSquare(aimed, square));
      setAim(isSure ? undefined : { move, square });
      if (isSure) fire(square);
    },
  };
}
