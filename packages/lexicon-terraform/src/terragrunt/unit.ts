import type { Diagnostic } from "@chant/core";
import type { Value } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";

/**
 * A Terragrunt unit with its includes merged, read without running anything. Paths are project-relative.
 * Every field but `file` is a getter that is worked out on first use, so never spread or copy a unit.
 */
export interface TerragruntUnit {
  /** Its `terragrunt.hcl` or `terragrunt.hcl.json`. */
  readonly file: string;
  /** The folder with its configuration: the local `source`, or its own folder when it has none. */
  readonly moduleDir: string | undefined;
  /** Undefined when there is no `terraform.source`. */
  readonly source: UnitSource | undefined;
  /** `terraform_binary`, when it is set and known. */
  readonly binary: string | undefined;
  /** `terraform_version_constraint` and `terragrunt_version_constraint`, when they are set and known. */
  readonly versionConstraints: Readonly<Record<"engine" | "terragrunt", UnitSetting | undefined>>;
  /** An object, or unknown: `inputs` under the `TF_VAR_` entries of `env_vars`. Every other source is stronger. */
  readonly inputs: Value;
  /** The variable files that `extra_arguments` gives a plan, in order. Optional ones only if they exist. */
  readonly varFiles: readonly string[];
  /**
   * All that Terragrunt reads for it: its own file, includes, misses of `find_in_parent_folders`, variable
   * files and files that hooks name. Not the files of `moduleDir`, which descent finds, nor its lock file.
   */
  readonly uses: readonly UnitUse[];
  readonly dependencies: readonly UnitDependency[];
  /** From `remote_state`, or else from a backend in a `generate` block. */
  readonly backend: UnitBackend | undefined;
  readonly generated: readonly GeneratedFile[];
  /** The unit with `get_env` unknown unless the config sets the variable. Undefined if that changes nothing. */
  readonly inAnyEnvironment: TerragruntUnit | undefined;
  /** Every problem. It evaluates the whole unit. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Where a unit's configuration comes from. `text` may hold credentials: show it with `redactSource`. */
export type UnitSource = { readonly file: string; readonly line: number } & (
  | {
      readonly kind: "local";
      readonly text: string;
      /** What Terragrunt copies: the part before `//`. */
      readonly packageDir: string;
    }
  | { readonly kind: "registry" | "remote"; readonly text: string }
  | { readonly kind: "unknown"; readonly reason: string; readonly remote?: boolean; readonly prefix?: string }
);

/** A top-level setting that is text, and where it is written. */
export interface UnitSetting {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

/** Something that a unit reads. */
export interface UnitUse {
  readonly use: FileUse;
  /** The Terragrunt files that lead to it: the one that names it first, the unit's own last. */
  readonly via: string[];
}

/** A `dependency` block, or one path of a `dependencies` block. */
export interface UnitDependency {
  /** The other unit's folder. Undefined when the path is not known. */
  readonly dir: string | undefined;
  /** Why the path is not known. */
  readonly unknown?: string;
  /** The block's label. Undefined for a path in `dependencies`. */
  readonly name: string | undefined;
  readonly file: string;
  readonly line: number;
  readonly hasMockOutputs: boolean;
}

/** The backend that Terragrunt configures. */
export interface UnitBackend {
  /** As `s3`, or `cloud`. Undefined when it is not known. */
  readonly type: string | undefined;
  /** An object, or unknown. A nested block, such as `workspaces`, is an object. */
  readonly config: Value;
  readonly file: string;
  readonly line: number;
}

/** A file that Terragrunt writes beside the configuration, from `generate` or `remote_state.generate`. */
export interface GeneratedFile {
  readonly name: string;
  /** Relative to the folder in which the engine runs. Undefined when it is not known. */
  readonly path: string | undefined;
  /** A string, or unknown. It is unknown for the file of `remote_state`, which `backend` describes. */
  readonly contents: Value;
  /** The text with `DRAFT_GAP` for each unknown part. Undefined when none of it is known. It may hold secrets. */
  readonly draft: string | undefined;
  readonly file: string;
  readonly line: number;
}
