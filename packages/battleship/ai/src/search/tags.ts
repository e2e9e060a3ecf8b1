import { Random } from "@flotilla/random";

const random = new Random("tags");
const tags: number[] = [];

/** A fixed random number of 40 bits. The sum of the tags of a set of numbers serves as the set's hash. */
export function tagOf(member: number): number {
  while (tags.length <= member) tags.push(random.fraction() + random.below(256) / 2 ** 40);
  return tags[member];
}
