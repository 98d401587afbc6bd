import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { literalSecrets } from "./secrets-literals.js";
import { unmarkedSecrets } from "./secrets-marks.js";

/** The rules about secrets. */
export const secretRules: readonly AuditRule<TerraformModel>[] = [
  {
    id: "hardcoded-secret",
    category: "Secrets",
    severity: "error",
    recommended: true,
    summary: "A secret is written in a committed file.",
    details: [
      "Everyone who can read the repository or its history has the secret. The rule reads providers, backends, defaults, resources, module calls, variable files and Terragrunt files, and follows a secret argument back through locals and calls to its text. Well-known tokens, private keys and passwords in URLs are found anywhere in those files, comments included.",
      "It stays quiet about placeholders, names, ARNs, paths, text under six characters, a provider that talks to `localhost`, and files that git ignores.",
    ].join("\n\n"),
    hint: "Revoke the secret, then read the new one from the environment or a secret store.",
    check: literalSecrets,
  },
  {
    id: "unmarked-secret",
    category: "Secrets",
    severity: "warning",
    recommended: true,
    fixable: true,
    summary: "A variable or output holds a secret, and is not marked sensitive.",
    details: [
      "Plans and logs show a value that is not marked. The rule finds string variables that are named like a password, token or key, and a root's outputs that pass one on. It stays quiet about `sensitive = false`, and a variable that is described as a name, path or ARN.",
      "`--fix` marks a variable only where the plan stays the same, as when it goes to a provider alone. A new mark on a resource's argument plans an update, which can set off `replace_triggered_by`. Outputs are left, since a mark can break their readers.",
    ].join("\n\n"),
    hint: "Add `sensitive = true`.",
    check: unmarkedSecrets,
  },
];
