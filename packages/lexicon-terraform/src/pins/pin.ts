import type { FileEdit } from "@chant/core";

/** Which module a source names, whatever its version. */
export interface ModuleIdentity {
  readonly kind: "registry" | "git" | "oci" | "other";
  /** Equal for every spelling of one module: its package and its subdirectory, with no credential. */
  readonly key: string;
  /** For people, and for `--module`. It holds no credential. */
  readonly display: string;
}

/** One unit's use of a remote module. */
export interface Pin {
  readonly module: ModuleIdentity;
  /** The whole evaluated source, for look-ups. It may hold a credential, so it is never shown. */
  readonly source: string;
  /** The version, constraint, ref, tag or digest. Undefined when there is none, or it is not known. */
  readonly version: string | undefined;
  readonly style: "exact" | "range" | "commit" | "digest" | "branch" | "unpinned" | "unknown" | "invalid";
  /** The tag that a comment beside a commit or digest names. */
  readonly label?: string;
  /** Undefined in a module that no unit calls. */
  readonly unit: string | undefined;
  /** The call's configuration address, such as `module.app.module.vpc`. Empty for a Terragrunt source. */
  readonly call: string;
  /** Where the call is. */
  readonly callFile: string;
  readonly callLine: number;
  /** Where the version is written: at the call, or in a local, a default or a file of variables. */
  readonly file: string;
  readonly line: number;
  /** The edits that make it this version, or why there are none. */
  move(to: PinTarget): { readonly edits: readonly FileEdit[] } | { readonly refused: string };
}

/** What a pin moves to. */
export interface PinTarget {
  /** As the user gave it. A pin keeps its own tag prefix and operator. */
  readonly version: string;
  /** The commit of that tag, for a pin that is a commit with the tag in a comment. */
  readonly commit?: string;
}
