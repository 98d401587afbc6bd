import { parseJson } from "@chant/core";
import type * as z from "zod";
import type { Catalog, ModuleAddress, Release } from "../catalog/documents.js";
import { catalogSchema, releaseSchema } from "../catalog/schema.js";
import { StoreError } from "./error.js";
import type { Layout } from "./layout.js";
import type { StoreReader } from "./store.js";

export const CORRUPT = "registry-document-corrupt";
export const REINDEX = "Run `chant registry reindex` to rebuild it from the releases.";
export const RESTORE = "Restore it from a backup, or correct it by hand.";

/** Checks a stored document, and gives it as it was written, unknown fields included. */
export function parseDocument<T>(key: string, bytes: Uint8Array, schema: z.ZodType<T>, fix: string): T {
  let value: unknown;
  try {
    value = parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new StoreError(CORRUPT, `${key} in the store is not JSON.`, fix);
  }
  const written =
    typeof value === "object" && value !== null && "schemaVersion" in value && value.schemaVersion;
  if (typeof written === "number" && written > 1) {
    throw new StoreError(
      "registry-document-newer",
      `${key} in the store has schemaVersion ${written}, and this chant reads 1.`,
      "Upgrade chant.",
    );
  }
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue === undefined) return value as T;
  throw new StoreError(
    CORRUPT,
    `${key} in the store is damaged at ${issue.path.join(".") || "its top"}: ${issue.message}.`,
    fix,
  );
}

export async function readDocument<T>(
  store: StoreReader,
  key: string,
  schema: z.ZodType<T>,
  fix: string,
): Promise<T | undefined> {
  const found = await store.get(key);
  return found && parseDocument(key, found.bytes, schema, fix);
}

/** Undefined when nothing has been published. */
export function readCatalog(store: StoreReader, layout: Layout): Promise<Catalog | undefined> {
  return readDocument(store, layout.catalog, catalogSchema, REINDEX);
}

/** Undefined when the version has none. */
export function readRelease(
  store: StoreReader,
  layout: Layout,
  address: ModuleAddress,
  version: string,
): Promise<Release | undefined> {
  return readDocument(store, layout.release(address, version), releaseSchema, RESTORE);
}
