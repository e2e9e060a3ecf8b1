export function isQuit(line: string): boolean {
  return /^\s*(q|quit|exit)\s*$/i.test(line);
}
