import { inviteLink, isLocalOnly } from "@flotilla/net/client";

const tag = document.querySelector<HTMLMetaElement>('meta[name="flotilla-server"]');

/** A plain file server has no games with friends. */
export const HAS_SERVER = tag !== null;

export const serverAddress = (): string => new URL("./", location.href).href;

/** The link for a friend, at the address that they are likeliest to reach. */
export function invitationTo(room: string): string {
  const { publicUrl, networkUrl } = JSON.parse(decodeURIComponent(tag?.content ?? "{}"));
  return inviteLink(
    publicUrl ?? (isLocalOnly(location.href) ? networkUrl : undefined) ?? serverAddress(),
    room,
  );
}
