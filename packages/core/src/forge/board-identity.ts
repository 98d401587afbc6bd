import * as z from "zod";
import { type ForgeEffects, type ForgeHttp, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";

export const userSchema = z.object({ id: z.number(), login: z.string() });

/** Whom a token writes as. Without an id it is a bot, whose login no person can take. */
export interface Identity {
  readonly id?: number;
  readonly login: string;
}

const viewerSchema = z.object({
  data: z.object({ viewer: z.object({ login: z.string() }).nullish() }).nullish(),
});

export function isIdentity(me: Identity, user: z.infer<typeof userSchema> | null): boolean {
  return me.id === undefined ? user?.login === me.login : user?.id === me.id;
}

export async function githubIdentity(
  http: ForgeHttp,
  site: ForgeSite,
  effects: ForgeEffects,
  options: HttpOptions,
): Promise<Identity> {
  const answer = await http.send("GET", "/user", { accept: [403] });
  if (answer.ok) return answer.parse(userSchema);
  if (!/not accessible by integration/i.test(answer.message)) throw answer.error();
  // The token of a workflow or an app may not read /user, but GraphQL tells it its name.
  const graph = forgeHttp({ ...site, api: site.api.replace(/\/v3$/, "") }, effects, options);
  const asked = await graph.send("POST", "/graphql", {
    body: { query: "{ viewer { login } }" },
    accept: [403, 404],
    repeatable: true,
  });
  const login = (asked.ok && asked.parse(viewerSchema).data?.viewer?.login) || "github-actions";
  return { login: `${login.replace(/\[bot\]$/, "")}[bot]` };
}

export async function giteaIdentity(http: ForgeHttp, site: ForgeSite): Promise<Identity> {
  // GITHUB_TOKEN goes to Gitea only within its own Actions, whose user always has this id.
  const ofJob = site.token?.variable === "GITHUB_TOKEN";
  const answer = await http.send("GET", "/user", {
    accept: ofJob ? [401, 403, 404] : [],
    needs: "the read:user scope",
  });
  return answer.ok ? answer.parse(userSchema) : { id: -2, login: "gitea-actions" };
}
