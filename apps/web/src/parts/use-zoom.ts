import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { THUMB_PIXELS } from "./board.tsx";

/** Offers a zoom while the squares of the board in this frame are too small for a thumb. */
export function useZoom(frame: RefObject<HTMLElement | null>): {
  isOffered: boolean;
  isOn: boolean;
  toggle(): void;
} {
  const [isOn, setOn] = useState(false);
  const [isSmall, setSmall] = useState(false);

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void =>
      setSmall((element.querySelector<HTMLElement>(".square")?.offsetWidth ?? 0) < THUMB_PIXELS);
    measure();
    const inUse = element.querySelector(".aimed, .selected, .best") ?? element.querySelector(".latest");
    if (isOn) inUse?.scrollIntoView({ block: "center", inline: "center" });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [isOn]);

  return { isOffered: isOn || isSmall, isOn, toggle: () => setOn(!isOn) };
}
