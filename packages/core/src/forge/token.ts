import { ChantError } from "../diagnostics/error.js";
import type { Environment } from "../process/effects.js";
import { type ForgePlace, inGiteaActions, isGithubCloud, siteIn } from "./detect.js";
import type { ForgeSite } from "./site.js";

/** Adds the token that belongs to a place, if the environment has one. */
export function withToken(place: ForgePlace, env: Environment): ForgeSite {
  const { kind, api, repository } = place;
  const variables = variablesFor(place, env);
  const site = { kind, api, repository, tokenVariable: variables[0] };
  const variable = variables.find((name) => env[name]?.trim());
  const value = variable && env[variable]?.trim();
  if (!variable || !value) return { ...site, gitEnv: {} };
  if (!/^[!-~]+$/.test(value)) {
    throw new ChantError({
      code: "invalid-forge-token",
      message: `${variable} holds a space, a line break or another character that no token has.`,
      hint: "Set it to the token alone.",
    });
  }
  const { protocol, hostname, href } = place.site;
  if (protocol === "http:" && !place.named && !/^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname)) {
    throw new ChantError({
      code: "forge-insecure",
      message: `The token in ${variable} would go to ${hostname} over plain HTTP.`,
      hint: `Use HTTPS. If you trust the network, say so with --forge-url ${href}`,
    });
  }
  return { ...site, token: { variable, value }, gitEnv: gitEnvFor(place, value, env) };
}

function variablesFor({ kind, site, named }: ForgePlace, env: Environment): string[] {
  const runsHere = siteIn(env.GITHUB_SERVER_URL)?.host === site.host;
  if (kind === "gitlab") return ["GITLAB_TOKEN"];
  if (kind === "gitea") {
    return ["GITEA_TOKEN", "FORGEJO_TOKEN", ...(runsHere && inGiteaActions(env) ? ["GITHUB_TOKEN"] : [])];
  }
  // In a workflow, GITHUB_TOKEN is of the server that runs it.
  const general = ["GH_TOKEN", ...(runsHere || named || !env.GITHUB_SERVER_URL ? ["GITHUB_TOKEN"] : [])];
  if (isGithubCloud(site)) return general;
  // Those two are github.com's, unless something says that this server is meant.
  const meant = named || runsHere || siteIn(env.GH_HOST)?.host === site.host;
  return ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", ...(meant ? general : [])];
}

/** Settings for the remote's URL alone, after those that the environment has already. */
function gitEnvFor(
  { kind, site, remote: { web } }: ForgePlace,
  token: string,
  env: Environment,
): Environment {
  if (web?.origin !== site.origin) return {};
  const user = kind === "github" ? "x-access-token" : "oauth2";
  const credentials = kind === "gitea" ? `Bearer ${token}` : `Basic ${btoa(`${user}:${token}`)}`;
  const settings = [
    // An empty value drops the header that actions/checkout leaves. A server refuses two.
    ["extraHeader", ""],
    ["extraHeader", `Authorization: ${credentials}`],
  ];
  // Git takes its headers to wherever it is redirected. GitLab needs one redirect, to add ".git".
  if (kind !== "gitlab" || web.pathname.endsWith(".git")) settings.push(["followRedirects", "false"]);
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  const added: Record<string, string | undefined> = {};
  for (const [key, value] of settings) {
    added[`GIT_CONFIG_KEY_${count}`] = `http.${web.href}.${key}`;
    added[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...added, GIT_CONFIG_COUNT: String(count) };
}
