import type { Effects } from "../process/effects.js";
import { detectForge } from "./detect.js";
import type { Forge, ForgeChoice } from "./forge.js";
import { giteaForge } from "./gitea.js";
import { githubForge } from "./github.js";
import { gitlabForge } from "./gitlab.js";
import { withToken } from "./token.js";

const FORGES = { github: githubForge, gitlab: gitlabForge, gitea: giteaForge };

/** The forge that holds a remote. It sends no request, and throws a `ChantError` rather than guess. */
export async function openForge(
  { remoteUrl, choice = {} }: { readonly remoteUrl: string; readonly choice?: ForgeChoice },
  effects: Pick<Effects, "env" | "fetch" | "log" | "signal">,
): Promise<Forge> {
  const site = withToken(detectForge(remoteUrl, choice, effects.env), effects.env);
  return FORGES[site.kind](site, effects);
}
