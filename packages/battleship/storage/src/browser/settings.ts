import { FIRST_SETTINGS, makeSettings, parseSettings, type Settings } from "@flotilla/session";
import { readText, writeText } from "./texts.ts";

const KEY = "flotilla-settings";

export function loadSettings(): Settings {
  try {
    return parseSettings(readText(KEY) ?? "");
  } catch {
    // Settings are quick to choose again, so missing or damaged ones are just replaced by the defaults.
    return FIRST_SETTINGS;
  }
}

export function saveSettings(changes: Partial<Settings>): void {
  try {
    writeText(KEY, makeSettings({ ...loadSettings(), ...changes }));
  } catch {
    // The settings still apply until the page closes, and the game screen reports that storage is failing.
  }
}
