import { BatchError } from "../batch-error.ts";

export interface Address {
  /** The URL without its user and password, so that it is safe to show. */
  readonly url: string;
  readonly host: string;
  readonly username?: string;
  readonly password?: string;
}

/** Percent-decodes a user name or password. Text that isn't validly encoded is returned unchanged. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Everything before the last `@` is the user and the password, which may contain `/`, `#` or `?`. */
export function parseAddress(text: string): Address {
  const [, scheme, username, password, place] =
    /^(rediss?:\/\/)(?:([^:]*)(?::(.*))?@)?([^@]*)$/is.exec(text) ?? [];
  const url = URL.parse(`${scheme}${place}`);
  if (!url?.host || !/^\/?\d*$/.test(url.pathname))
    throw new BatchError(
      "A Redis address looks like redis://127.0.0.1:6379, or redis://USER:PASSWORD@HOST:6379/0.",
    );
  return {
    url: url.href,
    host: url.host,
    username: username ? decoded(username) : undefined,
    password: password ? decoded(password) : undefined,
  };
}
