import { decodeText } from "@flotilla/report/text";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./page.tsx";

const MAX_FILE_MB = 32;
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Reads and parses a file. Whatever goes wrong, the message starts with the file's name. */
export async function readBytesWith<Value>(
  file: File,
  parse: (bytes: Uint8Array) => Promise<Value>,
): Promise<Value> {
  try {
    if (file.size > MAX_FILE_MB * 2 ** 20)
      throw new Error(`It is larger than the limit of ${MAX_FILE_MB} MB.`);
    return await parse(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`);
  }
}

export function readFileWith<Value>(file: File, parse: (text: string) => Promise<Value>): Promise<Value> {
  return readBytesWith(file, (bytes) => parse(decodeText(bytes)));
}

export function OpenButton({
  label,
  open,
}: {
  readonly label: string;
  open(file: File): unknown;
}): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    for (const file of input.files ?? []) open(file);
    // Clear the input, or choosing the same file again after editing it would fire no change event.
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={onChange} />
    </label>
  );
}

/** A page served over plain HTTP from another machine has no clipboard, so there the user copies by hand. */
export function CopyButton({ text, label }: { readonly text: string; readonly label: string }): JSX.Element {
  const [copied, setCopied] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      prompt("Copy this:", text);
    }
  };
  return <Button onClick={copy}>{copied === text ? "Copied" : label}</Button>;
}

/** Opens the device's share sheet. The button is hidden on a device that has none. */
export function ShareButton(shared: ShareData): JSX.Element | null {
  // `share` also rejects if the user just closes the sheet, so errors are ignored.
  return "share" in navigator ? (
    <Button onClick={() => navigator.share(shared).catch(() => {})}>Share</Button>
  ) : null;
}
