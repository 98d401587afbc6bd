import type { Engine } from "./module.js";

/** What tells one engine from the other. */
interface EngineTraits {
  readonly title: string;
  readonly binary: string;
  /** The host of a provider or module whose source names none. */
  readonly registry: string;
  /** The extensions it loads, each with the one that hides it when both files share a stem. */
  readonly extensions: readonly { readonly extension: string; readonly hiddenBy?: string }[];
  /** Top-level blocks that only this engine has. */
  readonly ownBlocks: readonly string[];
  /** A variable in a call's `source` or `version` must have `const = true`. */
  readonly needsConstVariables: boolean;
}

/** Every difference between the engines that the model depends on. */
export const ENGINES: Readonly<Record<Engine, EngineTraits>> = {
  opentofu: {
    title: "OpenTofu",
    binary: "tofu",
    registry: "registry.opentofu.org",
    extensions: [
      { extension: ".tf", hiddenBy: ".tofu" },
      { extension: ".tf.json", hiddenBy: ".tofu.json" },
      { extension: ".tofu" },
      { extension: ".tofu.json" },
    ],
    ownBlocks: [],
    needsConstVariables: false,
  },
  terraform: {
    title: "Terraform",
    binary: "terraform",
    registry: "registry.terraform.io",
    extensions: [{ extension: ".tf" }, { extension: ".tf.json" }],
    ownBlocks: ["action"],
    needsConstVariables: true,
  },
};
