export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
