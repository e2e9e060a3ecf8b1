import { group } from "d3-array";

/** This many final characters are never cut, since they often hold a number or a mark. */
const TAIL = 4;

function cut(letters: readonly string[], most: number): string {
  if (letters.length <= most) return letters.join("");
  return `${letters.slice(0, most - TAIL - 1).join("")}…${letters.slice(-TAIL).join("")}`;
}

/**
 * The index of the start of the first word in which the names differ. If they differ `longestWord` or more
 * characters into that word, it is the index of the first differing character.
 */
function firstDifference(names: readonly (readonly string[])[], longestWord: number): number {
  const [first] = names;
  let at = 0;
  while (at < first.length - 1 && names.every((name) => at < name.length - 1 && name[at] === first[at])) at++;
  const wordStart = 1 + first.slice(0, at).findLastIndex((letter) => /[^\p{L}\p{N}]/u.test(letter));
  return at - wordStart < longestWord ? wordStart : at;
}

/** Maps names to short forms. Names that begin alike lose that beginning, and others lose their middles. */
function cutApart(names: readonly string[], most: number, isStartCut = false): Map<string, string> {
  const half = Math.floor(most / 2);
  const spelled = names.map((name) => [...name]);
  const byStart = group(spelled, (letters) => letters.slice(0, half).join(""));
  const lead = isStartCut ? ["…"] : [];
  const shortened = new Map<string, string>();
  for (const alike of byStart.values()) {
    const isTooLong = alike.some(({ length }) => lead.length + length > most);
    const shared = alike.length > 1 && isTooLong ? firstDifference(alike, half) : 0;
    const rests = alike.map((letters) => letters.slice(shared).join(""));
    const cutRests = shared > 0 ? cutApart(rests, most, true) : undefined;
    for (const [index, letters] of alike.entries())
      shortened.set(letters.join(""), cutRests?.get(rests[index]) ?? cut([...lead, ...letters], most));
  }
  return shortened;
}

/** Cuts names to `most` characters, which must be 12 or more. Names that differed still differ. */
export function shorten(names: readonly string[], most: number): string[] {
  const long = new Set(names.filter((name) => name.length > most && [...name].length > most));
  const shortened = cutApart([...long], most);
  const taken = new Set(names.filter((name) => !long.has(name)));
  for (const [name, short] of shortened) {
    let unique = short;
    for (let copy = 2; taken.has(unique); copy++) {
      const mark = `~${copy}`;
      unique = [...short].slice(0, most - mark.length).join("") + mark;
    }
    taken.add(unique);
    shortened.set(name, unique);
  }
  return names.map((name) => shortened.get(name) ?? name);
}
