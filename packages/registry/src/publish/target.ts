import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { ChantError, type Project } from "@chant/core";
import { normalizeHost } from "../address/host.js";
import { openStore } from "../store/open.js";
import type { Store } from "../store/store.js";

/** Flags that beat the config's settings of the same name. */
export interface TargetFlags {
  readonly store?: string;
  readonly prefix?: string;
  readonly host?: string;
}

/** The registry that a command writes to. */
export interface Target {
  readonly store: Store;
  readonly prefix: string;
  readonly host?: string;
  /** The real path of a store that is a directory, if it exists yet. */
  readonly folder?: string;
}

/** Opens the store. A typed path starts at `cwd`, and one in the config at the project's top. */
export async function openTarget(
  project: Pick<Project, "config" | "env" | "host">,
  cwd: string,
  flags: TargetFlags,
): Promise<Target> {
  const config = project.config.registry ?? {};
  const location = flags.store ?? config.store;
  if (!location) {
    throw new ChantError({
      code: "no-store",
      message: "No store is named.",
      hint: "Add --store DIR or --store s3://BUCKET, or set registry.store in the config.",
    });
  }
  const prefix = keyPrefix(flags.prefix ?? config.prefix ?? "");
  const host = hostOf(flags.host ?? config.host);
  const base = flags.store === undefined ? project.host.root : cwd;
  const store = await openStore(location, { cwd: base, env: project.env });
  const folder = resolve(base, location);
  return {
    store,
    prefix,
    ...(host && { host }),
    ...(existsSync(folder) && { folder: realpathSync.native(folder) }),
  };
}

function keyPrefix(text: string): string {
  const segments = text.split("/").filter(Boolean);
  if (segments.every((segment) => /^[\w-][\w.-]*$/.test(segment))) return segments.join("/");
  throw new ChantError({
    code: "invalid-prefix",
    message: `"${text}" cannot be a key prefix.`,
    hint: "Use letters, digits, hyphens, underscores and inner dots, with / between folders.",
  });
}

function hostOf(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const host = normalizeHost(text);
  if (host.ok && host.value.includes(".")) return host.value;
  // The text is not quoted, since it may be a URL with a password.
  throw new ChantError({
    code: "invalid-host",
    message: "The registry's host is not one that the engines accept.",
    hint: "Write a name with a dot, such as modules.example.com, with no scheme or path. A port may follow.",
  });
}
