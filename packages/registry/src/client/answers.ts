import { ChantError } from "@chant/core";
import * as z from "zod";
// Using `z.core` as a value would bundle all of zod, with its locales.
import { toDotPath } from "zod/v4/core";
import { compareVersions, formatVersion, parseVersion } from "../version/version.js";
import type { ClientEngine } from "./cli-config.js";
import { type Answer, nameOf, problem, refusal } from "./http.js";

const MAX_PROBLEMS = 3;

const versionsSchema = z.object({
  modules: z.array(
    z.object({
      versions: z.array(z.object({ version: z.string(), root: z.object({}).nullish() })).nullish(),
    }),
  ),
});

function jsonOf(answer: Answer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(answer.body));
  } catch {
    return undefined;
  }
}

/** The document in a 200 answer, or an error with its first few problems. */
export function documentOf<T>(answer: Answer, schema: z.ZodType<T>, what: string): T {
  if (answer.status !== 200) throw refusal(answer);
  const json = jsonOf(answer);
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const all = parsed.error.issues;
  const first = all.slice(0, MAX_PROBLEMS).map((it) => `${toDotPath(it.path) || "top"}: ${it.message}`);
  if (all.length > MAX_PROBLEMS) first.push(`and ${all.length - MAX_PROBLEMS} more`);
  const detail = json === undefined ? "it is not JSON" : first.join("; ");
  const token = answer.question.credential?.token;
  throw new ChantError({
    code: "registry-document",
    message: `${nameOf(answer.question)} is not ${what}: ${(token ? detail.replaceAll(token, "…") : detail).slice(0, 600)}.`,
    hint: "Check that the server sends the file itself, and not a sign-in or error page.",
  });
}

/** The versions listed, normalised and newest first. Like the engines, it skips what is no version. */
export function versionsIn(answer: Answer): string[] {
  const listed = documentOf(answer, versionsSchema, "a list of versions").modules[0]?.versions ?? [];
  const versions = listed.map((it) => parseVersion(it.version)).flatMap((it) => (it.ok ? [it.value] : []));
  return [...new Set(versions.sort((a, b) => compareVersions(b, a)).map(formatVersion))];
}

/** The location that an engine takes from a download answer, made absolute. */
export function locationIn(answer: Answer, engine: ClientEngine): string {
  if (answer.status !== 200 && answer.status !== 204) throw refusal(answer);
  const name = nameOf(answer.question);
  let location = answer.headers.get("x-terraform-get");
  if (engine === "tofu" && answer.status === 200) {
    const body = z.object({ location: z.string().optional() }).safeParse(jsonOf(answer));
    if (!body.success) {
      const hint =
        'Answer 200 with {"location": "./module.tar.gz"}, or 204 with X-Terraform-Get. Do not redirect.';
      throw problem("registry-download", `${name} answered 200 without the JSON that OpenTofu needs.`, hint);
    }
    location = body.data.location || location;
  }
  if (!location) {
    const hint = "Have the server, or a CDN before the bucket, add `X-Terraform-Get: ./module.tar.gz`.";
    throw problem("registry-download", `${name} answered without an X-Terraform-Get header.`, hint);
  }
  const relative = /^\.{0,2}\//.test(location) && URL.canParse(location, answer.url.href);
  return relative ? new URL(location, answer.url).href : location;
}
