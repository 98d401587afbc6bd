import { ChantError } from "../diagnostics/error.js";
import { formsOf } from "../secrets/forms.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { REDACTED } from "../secrets/redacted.js";
import type { ForgeKind } from "./forge.js";
import { FORGE_NAMES, type ForgeSite } from "./site.js";

export const ADDRESS_HINT = "Check the remote, or name the forge with --forge and --forge-url.";

const PERMISSIONS: Readonly<Record<ForgeKind, { read: string; write: string }>> = {
  github: {
    read: "read access to contents, pull requests, checks and commit statuses",
    write: "write access to contents, pull requests and commit statuses",
  },
  gitlab: { read: "the read_api scope", write: "the api scope and the Developer role" },
  gitea: { read: "the read:repository scope", write: "the write:repository scope" },
};

const VARIABLES: Readonly<Record<ForgeKind, string>> = {
  github: "GH_TOKEN",
  gitlab: "GITLAB_TOKEN",
  gitea: "GITEA_TOKEN",
};

/** As in "GitHub at api.github.com". */
export function nameOf({ kind, api }: ForgeSite): string {
  return `${FORGE_NAMES[kind]} at ${new URL(api).host}`;
}

/** Another's words as one short line. A server or a proxy may repeat the token in them. */
export function quotable({ token }: ForgeSite, text: string): string {
  const forms = token ? formsOf(token.value).sort((a, b) => b.length - a.length) : [];
  const hidden = forms.reduce((rest, form) => rest.replaceAll(form, REDACTED), text);
  const line = redactUrlCredentials(hidden.slice(0, 2000)).replace(/[\s\p{Cc}\p{Cf}]+/gu, " ");
  return line.trim().slice(0, 500);
}

/** The words of an error document, in any of the shapes that the forges use. */
export function wordsIn(body: unknown, depth = 0): string[] {
  if (typeof body === "string") return depth > 0 ? [body] : [];
  if (typeof body !== "object" || body === null || depth > 4) return [];
  const all = Object.entries(body);
  const known = all.filter(([key]) => /^(?:message|errors?|error_description)$/.test(key));
  return (known.length > 0 || depth === 0 ? known : all).flatMap(([, each]) => wordsIn(each, depth + 1));
}

/** What to throw for a status that the caller has no use for. */
export function refusal(
  site: ForgeSite,
  call: { readonly method: string; readonly path: string; readonly needs?: string },
  status: number,
  said: string,
): ChantError {
  const message = `${nameOf(site)} answered ${status} to ${call.method} ${call.path}${said ? `: ${said}` : "."}`;
  const needs = call.needs ?? PERMISSIONS[site.kind][call.method === "GET" ? "read" : "write"];
  const variable = site.token?.variable ?? site.tokenVariable ?? VARIABLES[site.kind];
  const access = site.token
    ? `The token in ${variable} needs ${needs} for ${site.repository}.`
    : `No token was sent. Set ${variable} to one that has ${needs} for ${site.repository}.`;
  if (status === 401) {
    const hint = site.token ? `The token is wrong or has expired. ${access}` : access;
    return new ChantError({ code: "forge-unauthorized", message, hint });
  }
  if (status === 403) return new ChantError({ code: "forge-forbidden", message, hint: access });
  if (status === 404) {
    const hint = `A private repository looks like a missing one. ${access} ${ADDRESS_HINT}`;
    return new ChantError({ code: "forge-not-found", message, hint });
  }
  const hint = status >= 500 ? "Run it again once the forge is well." : "Mend that, and run it again.";
  return new ChantError({ code: "forge-failed", message, hint });
}
