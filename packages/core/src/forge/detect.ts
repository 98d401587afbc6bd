import { ChantError } from "../diagnostics/error.js";
import type { Environment } from "../process/effects.js";
import { parseRemote, pathSegments, type RemoteAddress } from "./detect-remote.js";
import type { ForgeChoice, ForgeKind } from "./forge.js";

/** Where a repository is, by the word of the user, the environment or a public host's name. Never a guess. */
export interface ForgePlace {
  readonly kind: ForgeKind;
  /** Where people and git go. */
  readonly site: URL;
  readonly api: string;
  readonly repository: string;
  readonly remote: RemoteAddress;
  /** The user gave the address with `--forge-url`. */
  readonly named: boolean;
}

interface Server {
  readonly kind: ForgeKind | undefined;
  readonly site: URL;
}

const API_PATHS: Readonly<Record<ForgeKind, string>> = {
  github: "/api/v3",
  gitlab: "/api/v4",
  gitea: "/api/v1",
};
const KINDS = ["github", "gitlab", "gitea"] as const;

export function detectForge(remoteUrl: string, choice: ForgeChoice, env: Environment): ForgePlace {
  const remote = parseRemote(remoteUrl);
  if (!remote || (remote.hostname === "" && choice.url === undefined)) {
    throw unknown(
      "The remote is not an HTTP or SSH address, so it names no forge.",
      "Choose another with --remote.",
    );
  }
  const given = choice.url === undefined ? undefined : namedServer(choice.url);
  const address = given?.site ?? remote.web;
  const hostname = address?.hostname ?? remote.hostname;
  const known =
    (address?.port ? undefined : publicServer(hostname)) ??
    declaredServers(env).find(({ site }) =>
      address ? site.host === address.host : site.hostname === hostname,
    );
  const kind = choice.kind ?? given?.kind ?? known?.kind;
  if (kind === undefined) {
    // A host's name is no proof of what it runs, and a wrong guess would hand it another forge's token.
    const likely = KINDS.find((each) => hostname.replace("forgejo", "gitea").includes(each));
    throw unknown(
      `chant does not know which forge runs at ${hostname}.`,
      likely
        ? `If it is what its name says, give --forge ${likely}.`
        : "Give --forge github, gitlab or gitea.",
    );
  }
  const cloud = kind === "github" && known !== undefined && isGithubCloud(known.site);
  const site = (cloud ? known.site : undefined) ?? given?.site ?? known?.site ?? siteOf(remote, kind);
  const repository = repositoryOf(remote, kind, site);
  const base = site.href.replace(/\/+$/, "");
  // GitHub's API may be at the top of a host, so its address is kept as it was given unless it is the site's.
  const bare = kind === "github" && given !== undefined && site.hostname.startsWith("api.");
  const api = cloud ? `https://api.${site.host}` : bare && !given.kind ? base : base + API_PATHS[kind];
  return { kind, site, api, repository, remote, named: given !== undefined };
}

export function isGithubCloud({ host }: URL): boolean {
  return host === "github.com" || /^[^.]+\.ghe\.com$/.test(host);
}

export function inGiteaActions(env: Environment): boolean {
  return env.GITEA_ACTIONS === "true" || env.FORGEJO_ACTIONS === "true";
}

/** An address in a variable, which may be a bare host. */
export function siteIn(text: string | undefined): URL | undefined {
  const whole = text?.includes("://") ? text : `https://${text ?? ""}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  return url && /^https?:$/.test(url.protocol) ? new URL(url.origin + url.pathname) : undefined;
}

function publicServer(hostname: string): Server | undefined {
  const site = new URL(`https://${hostname.replace(/^(?:www|api|ssh|altssh)\.(?=.+\.)/, "")}`);
  if (isGithubCloud(site)) return { kind: "github", site };
  if (site.host === "gitlab.com") return { kind: "gitlab", site };
  return ["codeberg.org", "gitea.com"].includes(site.host) ? { kind: "gitea", site } : undefined;
}

function declaredServers(env: Environment): Server[] {
  const declared: [ForgeKind, string | undefined][] = [
    ["gitea", env.FORGEJO_SERVER_URL],
    // Gitea's and Forgejo's runners set GitHub's variables.
    [inGiteaActions(env) ? "gitea" : "github", env.GITHUB_SERVER_URL],
    ["gitlab", env.CI_SERVER_URL],
    ["github", env.GH_HOST],
    ["gitlab", env.GITLAB_HOST],
  ];
  return declared.flatMap(([kind, text]) => {
    const site = siteIn(text);
    return site ? { kind, site } : [];
  });
}

function namedServer(text: string): Server {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    // It is not repeated, since it may hold a password.
    throw new ChantError({
      code: "invalid-forge-url",
      message: "--forge-url must be an HTTP or HTTPS address with no user, password or query.",
      hint: "Give the site or its API, such as https://git.example.com. The token goes in a variable.",
    });
  }
  const path = url.pathname.replace(/\/+$/, "");
  const kind = KINDS.find((each) => path.endsWith(API_PATHS[each]));
  return { kind, site: new URL(url.origin + (kind ? path.slice(0, -API_PATHS[kind].length) : path)) };
}

/** Gitea has no subgroups, so what comes before the owner is the path that it is served under. */
function siteOf({ web, hostname }: RemoteAddress, kind: ForgeKind): URL {
  if (!web) return new URL(`https://${hostname}`);
  return new URL(web.origin + (kind === "gitea" ? web.pathname.split("/").slice(0, -2).join("/") : ""));
}

function repositoryOf({ web, hostname, segments }: RemoteAddress, kind: ForgeKind, site: URL): string {
  const under = web ? pathSegments(site) : [];
  const rest = under.every((each, at) => segments[at] === each) ? segments.slice(under.length) : segments;
  const path = kind === "gitlab" && hostname !== "" ? rest : rest.slice(-2);
  if (path.length < 2) {
    throw unknown("The remote's path does not name an owner and a repository.", 'Check "git remote -v".');
  }
  return path.join("/");
}

function unknown(message: string, hint: string): ChantError {
  return new ChantError({ code: "forge-unknown", message, hint });
}
