import type { Environment } from "../process/effects.js";
import type { ForgeKind } from "./forge.js";

/** One repository on a forge, and the way in. */
export interface ForgeSite {
  readonly kind: ForgeKind;
  /** With no slash at its end, as in `https://gitlab.com/api/v4`. */
  readonly api: string;
  /** Not URL-encoded, as in `owner/name` or `group/subgroup/name`. */
  readonly repository: string;
  readonly token?: { readonly variable: string; readonly value: string };
  /** The variable to name when there is no token. */
  readonly tokenVariable?: string;
  readonly gitEnv: Environment;
}

export const FORGE_NAMES: Readonly<Record<ForgeKind, string>> = {
  github: "GitHub",
  gitlab: "GitLab",
  gitea: "Gitea",
};
