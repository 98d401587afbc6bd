import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { messageOf } from "@chant/core";
import { hasCode } from "./directory-write.js";
import { StoreError } from "./error.js";

export interface StoreContext {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** A profile's settings. One nested under another is named like `s3.addressing_style`. */
export type Profile = ReadonlyMap<string, string>;

/** Reads one section of an AWS config or credentials file, which may go by several names. */
export function readSection(text: string, names: readonly string[]): Profile {
  const settings = new Map<string, string>();
  let inside = false;
  let parent: { readonly name: string; readonly indent: number } | undefined;
  for (const raw of text.split(/\r?\n/)) {
    const line = raw.trim();
    if (line.startsWith("[")) {
      inside = names.includes(
        line.slice(1, line.indexOf("]")).replaceAll('"', "").trim().replace(/\s+/, " "),
      );
      parent = undefined;
      continue;
    }
    const equals = line.indexOf("=");
    if (!inside || equals < 1 || /^[#;]/.test(line)) continue;
    const name = line.slice(0, equals).trim().toLowerCase();
    const value = line
      .slice(equals + 1)
      .replace(/\s[#;].*/, "")
      .trim();
    const indent = raw.length - raw.trimStart().length;
    if (parent !== undefined && indent > parent.indent) settings.set(`${parent.name}.${name}`, value);
    else {
      parent = value === "" ? { name, indent } : undefined;
      if (value !== "") settings.set(name, value);
    }
  }
  return settings;
}

/** The chosen profile, with the credentials file over the config file. */
export async function readProfile({ cwd, env }: StoreContext): Promise<Profile> {
  const name = env.AWS_PROFILE || "default";
  const home = env.HOME || env.USERPROFILE;
  async function text(given: string | undefined, file: string): Promise<string> {
    const path = given ? given.replace(/^~(?=\/)/, () => home ?? "~") : home && join(home, ".aws", file);
    try {
      return path ? await readFile(resolve(cwd, path), "utf8") : "";
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR")) return "";
      const message = `Cannot read the AWS ${file} file: ${messageOf(error)}`;
      throw new StoreError("registry-credentials", message, "Check its path and permissions.");
    }
  }
  const sections = [`profile ${name}`, ...(name === "default" ? [name] : [])];
  return new Map([
    ...readSection(await text(env.AWS_CONFIG_FILE, "config"), sections),
    ...readSection(await text(env.AWS_SHARED_CREDENTIALS_FILE, "credentials"), [name]),
  ]);
}
