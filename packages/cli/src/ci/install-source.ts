import { ChantError, type Diagnostic } from "@chant/core";

const HINT =
  "Give --install, or ci.install in the config: git+https://HOST/PATH.git#COMMIT, or the URL or path of a .tgz.";
const TARBALL = /\.(?:tgz|tar\.gz)$/;

/** What npm is to install, spelled so that it cannot be taken for a name in a registry. */
export function installSource(given: string | undefined): { spec: string; diagnostics: Diagnostic[] } {
  if (given === undefined) {
    const message = "Pipelines need to know where to install chant from. It is not on npm.";
    throw new ChantError({ code: "ci-no-install", message, hint: HINT });
  }
  const text = given.replace(/^([\w.-]+@[\w.-]+):(?!\/\/)(?=.+\.git(?:#|$))/, "ssh://$1/");
  if (!/^[a-z][a-z+]*:/i.test(text)) {
    if (!TARBALL.test(text) || /^[-@~]/.test(text)) throw refused("is not a git URL or a tarball");
    // Without a leading dot, npm reads vendor/chant.tgz as a repository on GitHub.
    return { spec: /^\.{0,2}\//.test(text) ? text : `./${text}`, diagnostics: [] };
  }
  if (!URL.canParse(text)) throw refused("is not a valid URL");
  const url = new URL(text);
  const scheme = url.protocol.slice(0, -1).replace(/^git\+/, "");
  const loopback = scheme === "http" && ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
  if (!loopback && !["https", "ssh", "file"].includes(scheme)) throw refused("must use https, ssh or a file");
  if (url.password !== "" || url.search !== "" || (url.username !== "" && scheme !== "ssh")) {
    throw refused("has a login or a query, which may be a secret and would be committed");
  }
  const marked = url.protocol.startsWith("git+");
  if (!marked && scheme !== "ssh" && !url.pathname.endsWith(".git")) {
    if (!TARBALL.test(url.pathname)) throw refused("does not start with git+, or end in .git or .tgz");
    return { spec: text, diagnostics: [] };
  }
  const unpinned: Diagnostic = {
    code: "ci-install-unpinned",
    severity: "warning",
    message: "The source of chant names no commit, so the code that gets your credentials can change unseen.",
    hint: "End the URL with # and a full commit id.",
  };
  const pinned = /^#(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(url.hash);
  return { spec: marked ? text : `git+${text}`, diagnostics: pinned ? [] : [unpinned] };
}

// The source is not repeated, since it may hold a token.
function refused(why: string): ChantError {
  return new ChantError({ code: "ci-bad-install", message: `The source of chant ${why}.`, hint: HINT });
}
