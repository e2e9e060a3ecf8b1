import { Random } from "@flotilla/random";

const random = new Random("tags");
const tags: number[] = [];

/** A fixed random 40-bit fraction for `member`. A set of integers is hashed by summing its members' tags. */
export function tagOf(member: number): number {
  while (tags.length <= member) tags.push(random.fraction() + random.below(256) / 2 ** 40);
  return tags[member];
}
