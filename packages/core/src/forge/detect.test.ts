import fc from "fast-check";
import { expect, it } from "vitest";
import { isChantError } from "../diagnostics/error.js";
import type { Environment } from "../process/effects.js";
import { detectForge } from "./detect.js";
import type { ForgeChoice } from "./forge.js";
import type { ForgeSite } from "./site.js";
import { withToken } from "./token.js";

const siteOf = (remote: string, choice: ForgeChoice = {}, env: Environment = {}): ForgeSite =>
  withToken(detectForge(remote, choice, env), env);

const OWN = "https://git.test/o/r.git";
const ACTIONS = { GITHUB_SERVER_URL: "https://git.test" };

it.each<[string, string, ForgeChoice?, Environment?]>([
  ["https://u:p@GitHub.com/o/r.git/", "github https://api.github.com o/r"],
  ["git@github.com:o/r.git", "github https://api.github.com o/r"],
  ["ssh://git@ssh.github.com:443/o/r", "github https://api.github.com o/r"],
  ["acme@acme.ghe.com:o/r.git", "github https://api.acme.ghe.com o/r"],
  ["git@gitlab.com:g/sub/r.git", "gitlab https://gitlab.com/api/v4 g/sub/r"],
  ["https://codeberg.org/o/r", "gitea https://codeberg.org/api/v1 o/r"],
  ["https://git.test:3000/code/o/r.git", "gitea https://git.test:3000/code/api/v1 o/r", { kind: "gitea" }],
  ["ssh://git@git.test:2222/o/r.git", "github https://git.test/api/v3 o/r", { kind: "github" }],
  ["work:o/r", "github https://api.github.com o/r", { url: "https://api.github.com/" }],
  ["work:o/r", "gitea http://[::1]:3000/api/v1 o/r", { url: "http://[::1]:3000/api/v1/" }],
  ["/srv/o/r.git", "gitlab https://git.test/api/v4 o/r", { kind: "gitlab", url: "https://git.test" }],
  [OWN, "github https://git.test/api/v3 o/r", {}, ACTIONS],
  [OWN, "gitea https://git.test/api/v1 o/r", {}, { ...ACTIONS, GITEA_ACTIONS: "true" }],
  [
    "https://git.test/lab/g/s/r",
    "gitlab https://git.test/lab/api/v4 g/s/r",
    {},
    { CI_SERVER_URL: "https://git.test/lab" },
  ],
  [
    "git@git.test:lab/r",
    "gitlab https://git.test/lab/api/v4 lab/r",
    {},
    { CI_SERVER_URL: "https://git.test/lab" },
  ],
])("finds %s at %s", (remote, expected, choice, env) => {
  const { kind, api, repository } = siteOf(remote, choice, env);
  expect(`${kind} ${api} ${repository}`).toBe(expected);
});

it.each<[string, RegExp, ForgeChoice?, Environment?]>([
  ["https://gitlab.example.test/o/r", /does not know which forge/],
  ["https://github.com.example.test/o/r", /does not know which forge/],
  ["https://git.test:8443/o/r", /does not know which forge/, {}, ACTIONS],
  ["/srv/o/r.git", /names no forge/, { kind: "gitea" }],
  ["https://github.com/o", /an owner and a repository/],
  [OWN, /no user, password/, { url: "https://u:p@git.test" }],
  ["http://git.test/o/r", /plain HTTP/, { kind: "gitea" }, { GITEA_TOKEN: "t" }],
  [OWN, /^GITEA_TOKEN holds a space/, { kind: "gitea" }, { GITEA_TOKEN: "a\nb" }],
])("refuses %s: %s", (remote, message, choice, env) => {
  expect(() => siteOf(remote, choice, env)).toThrow(message);
});

it.each<[string, string | undefined, ForgeChoice, Environment]>([
  ["https://github.com/o/r", "GITHUB_TOKEN", {}, {}],
  ["https://github.com/o/r", "GH_TOKEN", {}, { GH_TOKEN: "t" }],
  ["https://github.com/o/r", undefined, {}, { ...ACTIONS, GH_ENTERPRISE_TOKEN: "t" }],
  [OWN, undefined, { kind: "github" }, { GH_TOKEN: "t" }],
  [OWN, "GH_ENTERPRISE_TOKEN", { kind: "github" }, { GH_ENTERPRISE_TOKEN: "t" }],
  [OWN, "GITHUB_TOKEN", {}, ACTIONS],
  [OWN, undefined, { kind: "gitea" }, { GITLAB_TOKEN: "t" }],
  [OWN, "GITHUB_TOKEN", {}, { ...ACTIONS, GITEA_ACTIONS: "true" }],
  ["https://codeberg.org/o/r", undefined, {}, { ...ACTIONS, GITEA_ACTIONS: "true" }],
  ["http://git.test/o/r", "GITLAB_TOKEN", { url: "http://git.test/api/v4" }, { GITLAB_TOKEN: "t\n" }],
])("gives %s the token in %s", (remote, variable, choice, env) => {
  expect(siteOf(remote, choice, { GITHUB_TOKEN: "t", ...env }).token?.variable).toBe(variable);
});

it("adds to git's settings, and only for a remote on the forge's origin", () => {
  const env = { GH_TOKEN: "t", GIT_CONFIG_COUNT: "2" };
  expect(siteOf("https://u:p@github.com/o/r", {}, env).gitEnv).toMatchObject({
    GIT_CONFIG_COUNT: "5",
    GIT_CONFIG_VALUE_2: "",
    GIT_CONFIG_KEY_3: "http.https://github.com/o/r.extraHeader",
    GIT_CONFIG_VALUE_3: `Authorization: Basic ${btoa("x-access-token:t")}`,
  });
  for (const remote of ["git@github.com:o/r", "http://github.com/o/r", OWN]) {
    expect(siteOf(remote, { url: "https://github.com" }, env).gitEnv).toEqual({});
  }
});

it("answers any remote with a place or a clear error, and never with its password", () => {
  const piece = fc.constantFrom(..."/ : @ . .. % [ ] \\ # ? é o 99999 www. github.com .git".split(" "), " ");
  const start = fc.constantFrom("", "git@", "https://u:s3cret@", "ssh://u:s3cret@", "file://");
  fc.assert(
    fc.property(start, fc.array(piece, { maxLength: 9 }), (first, rest) => {
      let said: string;
      try {
        said = JSON.stringify(siteOf(first + rest.join(""), { kind: "gitea" }, { GITEA_TOKEN: "t" }));
      } catch (error) {
        if (!isChantError(error)) throw error;
        said = JSON.stringify(error.diagnostics);
      }
      expect(said).not.toContain("s3cret");
    }),
    { seed: 9, numRuns: 3000 },
  );
});
