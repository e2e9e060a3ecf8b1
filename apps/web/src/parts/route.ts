/** Addresses are `#/screen/subject`. An invitation is a bare `#room`. */
export function partsOf(hash: string): { screen: string; subject: string } {
  if (/^#[^/]/.test(hash)) return { screen: "room", subject: hash.slice(1) };
  const [, screen = "", subject = ""] = hash.split("/");
  return { screen, subject };
}

export function goTo(hash: string): void {
  location.hash = hash;
}

let hasMoved = false;
addEventListener("hashchange", () => {
  hasMoved = true;
});

/** Goes back to the previous screen, or to `otherwise` if the visit began on this one. */
export function goBack(otherwise: string): void {
  if (hasMoved) history.back();
  else goTo(otherwise);
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
}

export function dayWords(time: number): string {
  return new Date(time).toLocaleDateString([], { day: "numeric", month: "long" });
}
