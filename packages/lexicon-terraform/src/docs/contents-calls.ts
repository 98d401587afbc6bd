import { posix } from "node:path";
import { isInside, joinPath } from "@chant/core";
import type { Problem } from "../module/source-file.js";
import { classifySource } from "../source/source.js";
import { type KnownText, MODULE_PATH } from "./contents-text.js";
import type { PackageTree, PackedFolder } from "./contents-tree.js";

/** Called modules keep their project paths under it, so calls between them need no change. */
const VENDOR = "_vendor";

/** Where a call leads in the package, with the source to write when the one it has would not. */
type CallOutcome =
  { readonly target: PackedFolder; readonly source?: string } | { readonly problem: Problem };

/** Follows a call, and with `vendor` copies in a module that the package lacks. A remote call gives nothing. */
export function followCall(
  tree: PackageTree,
  caller: PackedFolder,
  { text, whole }: KnownText,
  vendor: boolean,
): CallOutcome | undefined {
  if (/^(?:\/|[A-Za-z]:[/\\]|(?:\w+::)?file:|\w+::\/)/.test(text) || text.startsWith(MODULE_PATH)) {
    return refusal(
      "This source is a path on this machine.",
      "Write a relative path, or a registry or Git source.",
    );
  }
  if (!whole) {
    const hint = "Write the source as plain text.";
    if (text.startsWith("."))
      return refusal("This local source is computed, so the module to pack is not known.", hint);
    if (text !== "") return undefined;
    const message =
      "This source is computed. If it gives a path outside the module, the package will not install.";
    return { problem: { code: "package-call-computed", severity: "warning", message, hint } };
  }
  const source = classifySource(text);
  if (source.kind === "invalid") return refusal(source.message, source.hint);
  if (source.kind !== "local") return undefined;

  const wanted = joinPath(caller.real, source.path);
  const cannot = (
    why: string,
    hint = "Publish that module by itself and call it by its registry source.",
  ): CallOutcome => refusal(`This calls ${wanted}, which ${why}.`, hint);
  if (!isInside(".", wanted)) return cannot("is outside the project");
  const found = tree.host.realPath(wanted);
  if (!found.ok) return cannot(found.message, "Correct the source.");
  const real = found.value;
  const inPlace = tree.folders.get(joinPath(caller.path, source.path));
  let target =
    inPlace?.real === real ? inPlace : [...tree.folders.values()].find((each) => each.real === real);
  if (!target) {
    const top = tree.folders.get(".")?.real ?? ".";
    const why = tree.forbidden(real) ?? (isInside(top, real) ? tree.whyExcluded(real) : undefined);
    if (why) return cannot(`is ${why}`);
    if (!vendor)
      return cannot(
        "is not in the package",
        "Call it by its registry source, so that this works once installed.",
      );
    if (isInside(real, top)) return cannot("holds the module itself, and all that is beside it");
    const path = joinPath(VENDOR, real);
    if (tree.host.stat(joinPath(top, VENDOR)).ok)
      return cannot(
        `would be packed in ${VENDOR}, but the module already uses that name`,
        `Rename ${joinPath(top, VENDOR)}.`,
      );
    tree.add(real, path, false);
    target = tree.folders.get(path);
  }
  if (!target?.configuration.length)
    return cannot(
      "has no configuration file that is packed",
      "Check the source, .terraformignore and .gitignore.",
    );
  if (joinPath(caller.path, source.path) === target.path) return { target };
  const relative = posix.relative(`/${caller.path}`, `/${target.path}`);
  return {
    target,
    source: /^\.\.(?:\/|$)/.test(relative) ? relative.replace(/\.\.$/, "../") : `./${relative}`,
  };
}

function refusal(message: string, hint: string): CallOutcome {
  return { problem: { code: "package-call-refused", message, hint } };
}

/** A chain of calls that comes back to its start, if there is one. The engines cannot install it. */
export function findCycle(
  calls: ReadonlyMap<PackedFolder, readonly PackedFolder[]>,
): PackedFolder[] | undefined {
  const done = new Set<PackedFolder>();
  for (const start of calls.keys()) {
    const chain = [start];
    for (let at = chain.at(-1); at; at = chain.at(-1)) {
      const next = calls.get(at)?.find((each) => !done.has(each));
      if (next && chain.includes(next)) return [...chain.slice(chain.indexOf(next)), next];
      if (next) chain.push(next);
      else {
        done.add(at);
        chain.pop();
      }
    }
  }
  return undefined;
}
