/** Bad input, or a failure that the user can act on. Exits with 1. */
export class Failure extends Error {
  override name = "Failure";
}

/** Flags or arguments that make no sense together. Exits with 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission was denied",
  EADDRINUSE: "the port is in use",
  EADDRNOTAVAIL: "this machine has no such address",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file has that name",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
};

export function describeSystemError(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES[code] ?? message;
}
