import type { Effects } from "../process/effects.js";
import type { Board } from "./board.js";
import { detectForge } from "./detect.js";
import type { Forge, ForgeChoice } from "./forge.js";
import { withToken } from "./token.js";

const FORGES = {
  github: async () => (await import("./github.js")).githubForge,
  gitlab: async () => (await import("./gitlab.js")).gitlabForge,
  gitea: async () => (await import("./gitea.js")).giteaForge,
};

/** The forge that holds a remote. It sends no request, and throws a `ChantError` rather than guess. */
export async function openForge(
  { remoteUrl, choice = {} }: { readonly remoteUrl: string; readonly choice?: ForgeChoice },
  effects: Pick<Effects, "env" | "fetch" | "log" | "signal">,
): Promise<Forge> {
  const site = withToken(detectForge(remoteUrl, choice, effects.env), effects.env);
  return (await FORGES[site.kind]())(site, effects);
}

/** As `openForge`, with comments, issues and artifacts. */
export async function openBoard(...[where, effects]: Parameters<typeof openForge>): Promise<Forge & Board> {
  const site = withToken(detectForge(where.remoteUrl, where.choice ?? {}, effects.env), effects.env);
  const board =
    site.kind === "gitlab"
      ? (await import("./board-gitlab.js")).gitlabBoard
      : (await import("./board-github.js")).githubBoard;
  return { ...(await openForge(where, effects)), ...board(site, effects) };
}
