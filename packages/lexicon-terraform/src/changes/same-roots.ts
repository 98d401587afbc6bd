import { isDeepStrictEqual } from "node:util";
import { baseName, joinPath, parentOf } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Engine } from "../module/module.js";
import type { ChangeSet } from "./change-set.js";
import { localSource } from "./sites.js";

const ENGINES: readonly Engine[] = ["opentofu", "terraform"];

/**
 * Whether the changes surely leave the same directories as roots, with the same settings. Then the base
 * need not be searched, which would cost as much as all the rest.
 */
export function keepsRoots(base: TerraformModel, head: TerraformModel, changes: ChangeSet): boolean {
  if (!isDeepStrictEqual(base.config, head.config) || changes.linksChanged) return false;
  const dirs = new Set<string>();
  for (const { path, status } of changes.all) {
    const name = baseName(path);
    if (name === ".gitignore" || /\.hcl(?:\.json)?$/.test(name)) return false;
    if (!isConfigurationFile(name)) continue;
    if (status !== "modified") return false;
    dirs.add(parentOf(path));
  }
  return [...dirs].every((dir) =>
    ENGINES.every((engine) => {
      const before = outline(base, dir, engine);
      return before !== undefined && before === outline(head, dir, engine);
    }),
  );
}

/** All that decides whether a directory, or one that it calls, is a root. Undefined if that takes values. */
function outline(model: TerraformModel, dir: string, engine: Engine): string | undefined {
  const module = model.module(dir, engine);
  const calls = [...module.calls.values()];
  if (
    !module.complete ||
    calls.some(({ body }) => body.attributes.get("source")?.node.value.kind !== "string")
  ) {
    return undefined;
  }
  const targets = calls.flatMap((call) => localSource(call) ?? []).map((source) => joinPath(dir, source));
  return JSON.stringify([module.backend !== undefined, [...new Set(targets)].sort()]);
}
