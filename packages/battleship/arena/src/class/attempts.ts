// Canvas doesn't number a student's attempts. It gives only the order of their files, and which were late. So
// when it holds two bots under different names, the newer may or may not be meant to replace the older.

import { groups, max } from "d3-array";
import { type EntryPoint, findEntryPoint, holdsBot } from "./entry-point.ts";
import type { Files } from "./files.ts";
import type { Sent } from "./read-submission.ts";
import type { Part } from "./submissions.ts";

function filesWhere({ files, partsOf }: Sent, isWanted: (parts: readonly Part[]) => boolean): Files {
  return new Map([...files].filter(([path]) => isWanted(partsOf.get(path) ?? [])));
}

/** Whether there is a whole bot among the files that first came in a part for which `isNewer` is true. */
function hasNewerBot(sent: Sent, isNewer: (part: Part) => boolean): boolean {
  const isNew = ([first]: readonly Part[]): boolean => first !== undefined && isNewer(first);
  const older = filesWhere(sent, (parts) => !isNew(parts));
  return older.size < sent.files.size && holdsBot(older) && holdsBot(filesWhere(sent, isNew), older);
}

const isLate = (part: Part): boolean => part.isLate === true;

/** The file that starts a submission. A late bot must be from a later attempt than one that was on time. */
export function entryPointOf(sent: Sent): EntryPoint {
  return findEntryPoint(
    hasNewerBot(sent, isLate) ? filesWhere(sent, (parts) => parts.some(isLate)) : sent.files,
  );
}

/** A note for the teacher, if the submission holds a newer bot and an older one. */
export function remarkOnAttempts(sent: Sent): string | undefined {
  if (hasNewerBot(sent, isLate)) return "The late program is marked, and not the one that was on time.";
  const byOrder = groups(sent.files, ([path]) => sent.partsOf.get(path)?.[0].order);
  const newest = max(byOrder, ([order, files]) => (order && holdsBot(new Map(files)) ? order : undefined));
  return newest && hasNewerBot(sent, ({ order = 0 }) => order >= newest)
    ? "Canvas has two programs, and doesn't say if they were sent together. If the newer replaces the older, remove the older and grade again."
    : undefined;
}
