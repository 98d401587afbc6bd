import type { FileHost } from "@chant/core";

/** Something that evaluation read, or would have read. Paths are project-relative and may not exist. */
export type FileUse =
  /** The content or the existence of one file. */
  | { readonly kind: "file"; readonly path: string }
  /** Which files below a folder match. */
  | { readonly kind: "listing"; readonly path: string; matches(relativePath: string): boolean }
  /** A path that is only partly known: anything that starts with this text. Empty is the whole project. */
  | { readonly kind: "prefix"; readonly path: string; readonly reason: string }
  /** A path of which nothing is known. */
  | { readonly kind: "unknown"; readonly reason: string };

/** How the file functions reach files. */
export interface FileAccess {
  readonly host: FileHost;
  /** The project-relative folder that relative paths start from: the root's, even in a child module. */
  readonly dir: string;
  /** Told of every use, failed ones too. `sensitive` says that the path is a secret. */
  used(use: FileUse, sensitive: boolean): void;
}
