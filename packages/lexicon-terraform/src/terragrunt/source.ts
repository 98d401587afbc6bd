import { joinPath } from "@chant/core";
import { lineOf } from "../module/source-file.js";
import type { Config } from "./config.js";
import { allBlocks, isComplete, strongest } from "./merged.js";
import { whyNotText } from "./partial.js";
import type { UnitSource } from "./unit.js";

/** What Terragrunt downloads. It takes all else for a path, even with no `./` before it. */
const REMOTE =
  /^(?!file:)(?:[A-Za-z0-9]+::|[A-Za-z][\w+.-]+:\/\/|[\w.-]+@[\w.-]+:|(?:github\.com|gitlab\.com|bitbucket\.org|[\w.-]+\.(?:amazonaws|googleapis)\.com)\/)/;

/** A unit's `terraform.source`, and the folder that holds its configuration. */
export function sourceOf(top: Config): { source: UnitSource | undefined; moduleDir: string | undefined } {
  const found = strongest(allBlocks(top, "terraform"), "source");
  if (!found) {
    if (isComplete(top)) return { source: undefined, moduleDir: top.dir };
    const reason = "a Terragrunt file could not be read";
    return { source: { kind: "unknown", reason, file: top.file.source.path, line: 1 }, moduleDir: undefined };
  }
  const { config, node } = found;
  const { reading } = top;
  const value = config.valueOf(node);
  const file = config.file.source.path;
  const line = lineOf(config.file.source, node);
  const start = value.kind === "string" ? value.value : value.kind === "unknown" ? (value.prefix ?? "") : "";
  if (value.kind !== "string" || value.sensitive) {
    const remote = REMOTE.test(start);
    const written =
      value.kind === "unknown" ? { ...value, prefix: start.replace(/^file:(?::|\/\/)/, "") } : value;
    const use = remote ? undefined : reading.useOf(top.dir, written, "the source");
    if (use) config.use(use);
    const known = { ...(remote && { remote }), ...(use?.kind === "prefix" && { prefix: use.path }) };
    return {
      source: { kind: "unknown", reason: whyNotText(value), file, line, ...known },
      moduleDir: undefined,
    };
  }
  const text = value.value;
  if (text === "") return { source: undefined, moduleDir: top.dir };
  if (REMOTE.test(text)) {
    return {
      source: { kind: text.startsWith("tfr:") ? "registry" : "remote", text, file, line },
      moduleDir: undefined,
    };
  }
  const path = text.replace(/^file:(?::|\/\/)|\?.*/g, "");
  const split = path.indexOf("//");
  const packageDir = reading.resolve(top.dir, split === -1 ? path : path.slice(0, split) || "/");
  const moduleDir = split === -1 ? packageDir : joinPath(packageDir, `./${path.slice(split + 2)}`);
  if (!reading.around.files.exists(moduleDir)) {
    config.report(node.nameSpan, {
      code: "terragrunt-source",
      message: `The source of ${top.dir}, ${moduleDir}, does not exist.`,
      hint: "A relative source starts at the unit, even in an included file.",
    });
  }
  return { source: { kind: "local", text, packageDir, file, line }, moduleDir };
}
