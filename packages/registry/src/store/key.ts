import { StoreError } from "./error.js";

/** Where a directory store stages its writes. No key may name it. */
export const STAGING = ".chant-staging";

/** Whether a key can name an object, in every kind of store. */
export function isKey(key: string): boolean {
  return (
    key.length <= 1024 &&
    !/[\\:\p{Cc}\p{Cs}]/u.test(key) &&
    key.split("/").every((part) => !/^[. ]*$/.test(part) && part.toLowerCase() !== STAGING)
  );
}

export function checkKey(key: string): void {
  if (isKey(key)) return;
  throw new StoreError(
    "registry-key-invalid",
    `${JSON.stringify(key.slice(0, 200))} cannot be a path in a store.`,
    'Use names joined by "/", with no ".", "..", colon, backslash or empty part.',
  );
}

/** What every key under a folder starts with. The empty folder is the top. */
export function folderPrefix(folder: string): string {
  if (folder === "") return "";
  const name = folder.replace(/\/$/, "");
  checkKey(name);
  return `${name}/`;
}
