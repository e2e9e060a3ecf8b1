import { CLASSIC, parseVersioned, rulesSchema } from "@flotilla/engine";
import * as v from "valibot";
import { labelsSchema } from "./position-code.ts";

const SETTINGS_FORMAT = { format: "flotilla-settings", version: 1 };

const settingsSchema = v.object({
  level: v.string(),
  /** The name that the user's opponents see online. */
  name: v.string(),
  rules: rulesSchema("ignore"),
  labels: labelsSchema,
  isMuted: v.boolean(),
});

/** The user's latest choices on the site, which are the defaults for the next game. */
export type Settings = v.InferOutput<typeof settingsSchema>;

export const FIRST_SETTINGS: Settings = {
  level: "normal",
  name: "",
  rules: CLASSIC,
  labels: { columnsFrom: 1 },
  isMuted: false,
};

export function makeSettings(settings: Settings): string {
  return JSON.stringify({ ...SETTINGS_FORMAT, ...settings });
}

export function parseSettings(text: string): Settings {
  return parseVersioned(text, SETTINGS_FORMAT, settingsSchema);
}
