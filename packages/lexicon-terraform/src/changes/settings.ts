import { isDeepStrictEqual } from "node:util";
import { baseName, type DirectoryEntry, type FileHost, isInside, joinPath, parentOf } from "@chant/core";
import { isAutomaticVariables, LOCK_FILE } from "../module/file-selection.js";
import type { Root } from "../root/root.js";
import type { ChangeSet } from "./change-set.js";
import { changed, type Finding } from "./findings.js";
import { touchesIn } from "./summary.js";

const VERSION_FILES = [".terraform-version", ".opentofu-version", ".terragrunt-version", ".tfswitchrc"];
/** Files that pin many tools, of which only the lines about ours matter. */
const TOOL_FILES = [".tool-versions", "mise.toml", ".mise.toml"];
const FILE_FLAG = /-(var-file|backend-config)[= ]+(?:"([^"]+)"|'([^']+)'|(\S+))/g;

/** The changes to the files that an engine picks up by name in the folder where it runs. */
export function folderFindings(
  changes: ChangeSet,
  dir: string,
  entries: readonly DirectoryEntry[],
): Finding[] {
  return [
    ...touchesIn(changes, dir, entries, (name) => isAutomaticVariables(name)).map((touch) =>
      changed("var-file", touch, "the root loads variables from it"),
    ),
    ...touchesIn(changes, dir, entries, (name) => name === LOCK_FILE).map((touch) =>
      changed("lock-file", touch, "it locks the root's providers"),
    ),
  ];
}

/** The changes to the variable and backend files that a root's settings name. */
export function namedFileFindings(changes: ChangeSet, root: Root, dir: string): Finding[] {
  const variables = [...root.varFiles];
  const backends = root.backendConfig
    .filter((each) => !each.includes("="))
    .map((each) => joinPath(dir, each));
  for (const [name, value] of Object.entries(root.env)) {
    if (!name.startsWith("TF_CLI_ARGS")) continue;
    for (const [, flag, ...spellings] of value.matchAll(FILE_FLAG)) {
      (flag === "var-file" ? variables : backends).push(joinPath(dir, spellings.join("")));
    }
  }
  const findings = (paths: readonly string[], code: string, role: string): Finding[] =>
    paths.flatMap((path) => changes.at(path).map((touch) => changed(code, touch, role)));
  return [
    ...findings(variables, "var-file", "the root loads variables from it"),
    ...findings(backends, "backend-file", "it configures the root's backend"),
    ...findings(
      root.binary.includes("/") ? [joinPath(".", root.binary)] : [],
      "engine-version",
      "it runs the root",
    ),
  ];
}

/** Gives, for a root, the changes to the files with which version managers pick its engine. */
export function versionFindings(
  changes: ChangeSet,
  base: FileHost,
  head: FileHost,
): (root: Root) => Finding[] {
  const pins = changes.all.filter(({ path }) =>
    TOOL_FILES.includes(baseName(path))
      ? engineLines(base, path) !== engineLines(head, path)
      : VERSION_FILES.includes(baseName(path)),
  );
  const applies = (path: string, root: Root): boolean => {
    const name = baseName(path);
    if (!isInside(parentOf(path), root.dir) || (name === ".terragrunt-version" && !root.terragrunt))
      return false;
    if (TOOL_FILES.includes(name)) return true;
    // The nearest file of a name wins.
    for (let at = root.dir; at !== parentOf(path) && at !== "."; at = parentOf(at)) {
      if (head.stat(joinPath(at, name)).ok) return false;
    }
    return true;
  };
  return (root) =>
    pins
      .filter(({ path }) => applies(path, root))
      .map((change) => changed("engine-version", { change }, "it picks the version of the root's engine"));
}

function engineLines(host: FileHost, path: string): string {
  const text = host.readText(path);
  return (
    (text.ok ? text.value.match(/^[^#\r\n]*\b(?:terraform|opentofu|terragrunt)["'\s=].*/gm) : null)?.join(
      "\n",
    ) ?? ""
  );
}

const SETTINGS = [
  "dir",
  "binary",
  "workspace",
  "varFiles",
  "backendConfig",
  "env",
  "dependsOn",
  "signalOnly",
] as const;

/** How a root's effective settings differ between revisions. It names keys only, since values may be secret. */
export function settingFindings(before: Root, now: Root, configFile: string | undefined): Finding[] {
  const keys = SETTINGS.filter((key) => !isDeepStrictEqual(before[key], now[key]));
  if (keys.length === 0) return [];
  const message = `The root's settings changed: ${keys.join(", ")}.`;
  return [{ code: "config-changed", message, chain: configFile === undefined ? [] : [configFile] }];
}
