import { type Diagnostic, sortDiagnostics } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { Span } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import type { Located } from "../module/module.js";
import { diagnosticAt } from "../module/source-file.js";
import { configurationDirs } from "../root/discovery.js";
import { engineChooser } from "../root/engine-choice.js";
import type { Root } from "../root/root.js";
import { bareRoot } from "../scope/open-scope.js";
import { argumentOf } from "../scope/variables.js";
import { type CallPin, pinOfCall } from "./find-calls.js";
import type { Pin } from "./pin.js";
import { terragruntPins } from "./terragrunt.js";
import { textOf } from "./trace.js";
import { otherReader } from "./trace-readers.js";
import { PinScope } from "./trace-scope.js";

/** A unit, or a module that no unit calls. */
interface Holder {
  readonly unit: string | undefined;
  /** The files in which its locals and variables may be written. */
  readonly paths: ReadonlySet<string>;
  /** Evaluates it anew, so that not every unit stays in memory. */
  open(): readonly PinScope[];
}

type Site = NonNullable<CallPin["site"]>;
type Sharer = CallPin & { readonly holder: Holder };

/** The problems that can hide a pin, or make the wrong one seem to win. */
const HIDING = /^(?:syntax|unreadable|duplicate-declaration|wrong-labels|override-without|module-(?!empty))/;

/** Every use of a remote module: one for each unit that makes it, and those in modules that no unit calls. */
export function findPins(model: TerraformModel): { pins: Pin[]; diagnostics: Diagnostic[] } {
  const { roots, diagnostics: ofRoots } = model.roots();
  const diagnostics = [...ofRoots];
  const holders: Holder[] = [];
  const found: Sharer[] = [];
  const reached = new Set<string>();
  const add = (holder: Holder, scopes: readonly PinScope[]): void => {
    holders.push(holder);
    for (const scope of scopes) {
      for (const call of scope.node.module.calls.values()) {
        const each = pinOfCall(model.host, scope, call, holder.unit);
        if (each) found.push({ ...each, holder });
      }
    }
  };

  const options = { callModuleType: "local", variables: "repository" } as const;
  for (const root of roots) {
    const tree = model.tree(root, options);
    const scopes = PinScope.all(model, root, tree.top, false);
    const open = (): PinScope[] => PinScope.all(model, root, model.tree(root, options).top, false);
    for (const { node } of scopes) reached.add(realPath(model, node.module.dir));
    const before = found.length;
    add({ unit: root.id, paths: pathsOf(model, root, scopes), open }, scopes);
    const listed = new Set(found.slice(before).map(({ pin }) => `${pin.file}:${pin.line}`));
    for (const each of tree.diagnostics) {
      const isListed = each.code === "module-source-unknown" && listed.has(`${each.file}:${each.line}`);
      if (HIDING.test(each.code) && !isListed) diagnostics.push(each);
    }
  }

  const project = { ...model, modules: { load: model.module } };
  const choose = engineChooser(project);
  for (const dir of configurationDirs(project, []).dirs.keys()) {
    if (reached.has(dir)) continue;
    const root = bareRoot(dir, choose(dir).engine);
    // The modules that it calls are listed on their own.
    const open = (): PinScope[] =>
      PinScope.all(model, root, { path: [], module: model.module(dir, root.engine), calls: new Map() }, true);
    const scopes = open();
    add({ unit: undefined, paths: pathsOf(model, root, scopes), open }, scopes);
    for (const scope of scopes) diagnostics.push(...uncalledProblems(scope));
  }

  const terragrunt = terragruntPins(model);
  const pins = [...guarded(model, found, holders), ...terragrunt.pins].sort(
    (a, b) =>
      compareText(a.module.key, b.module.key) ||
      Number(a.unit === undefined) - Number(b.unit === undefined) ||
      compareText(a.unit ?? "", b.unit ?? "") ||
      compareText(a.callFile, b.callFile) ||
      a.callLine - b.callLine ||
      compareText(a.call, b.call),
  );
  return { pins, diagnostics: sortDiagnostics(distinct([...diagnostics, ...terragrunt.diagnostics])) };
}

function realPath({ host }: TerraformModel, path: string): string {
  const real = host.realPath(path);
  return real.ok ? real.value : path;
}

function pathsOf({ host }: TerraformModel, root: Root, scopes: readonly PinScope[]): Set<string> {
  const paths = new Set([...root.varFiles, ...(root.terragrunt?.varFiles ?? [])]);
  for (const { node } of scopes) for (const file of node.module.files) paths.add(file.path);
  for (const dir of new Set([root.dir, root.terragrunt?.moduleDir ?? root.dir])) {
    const listing = host.list(dir);
    for (const { name } of listing.ok ? listing.value : []) {
      if (name.includes(".tfvars")) paths.add(dir === "." ? name : `${dir}/${name}`);
    }
  }
  return paths;
}

/** No unit depends on them, so they only warn. */
function uncalledProblems(scope: PinScope): Diagnostic[] {
  const { module } = scope.node;
  const problems = module.diagnostics.filter((each) => HIDING.test(each.code));
  for (const call of module.complete ? module.calls.values() : []) {
    const at = argumentOf(call, "source");
    const value = at && scope.evaluate(at);
    if (!at || !value || textOf(value) !== undefined) continue;
    if (value.kind === "unknown" && value.prefix?.includes("?")) continue;
    const message = `The source of the module "${call.name}" is not known, so its pin is not listed.`;
    problems.push(diagnosticAt(at.file, at.node, { code: "module-source-unknown", message }));
  }
  return problems.map((each) => ({ ...each, severity: "warning" }));
}

function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const byPlace = new Map<string, Diagnostic>();
  for (const each of diagnostics) {
    const key = JSON.stringify([each.code, each.file, each.line, each.column, each.message]);
    if (byPlace.get(key)?.severity !== "error") byPlace.set(key, each);
  }
  return [...byPlace.values()];
}

/** Makes each pin refuse a move that would change something else too. The search waits for the first move. */
function guarded(model: TerraformModel, found: readonly Sharer[], holders: readonly Holder[]): Pin[] {
  const keyOf = ({ file, literal }: Site): string => `${literal.node.start}:${file}`;
  const sharers = new Map<string, Sharer[]>();
  for (const each of found) {
    if (!each.site) continue;
    const list = sharers.get(keyOf(each.site)) ?? [];
    list.push(each);
    sharers.set(keyOf(each.site), list);
  }
  const reals = new Map<string, string>();
  const real = (path: string): string => {
    const known = reals.get(path) ?? realPath(model, path);
    reals.set(path, known);
    return known;
  };
  let byFile: Map<string, Set<Holder>> | undefined;
  const holdersOf = (file: string): Iterable<Holder> => {
    if (!byFile) {
      byFile = new Map();
      for (const holder of holders) {
        for (const path of holder.paths)
          byFile.set(real(path), (byFile.get(real(path)) ?? new Set()).add(holder));
      }
    }
    return byFile.get(file) ?? [];
  };

  const search = (pin: Pin, site: Site): string | undefined => {
    const all = sharers.get(keyOf(site)) ?? [];
    const stranger = all.find((each) => each.pin.module.key !== pin.module.key)?.pin;
    if (stranger) return `${stranger.module.display} (${stranger.callFile}:${stranger.callLine})`;
    if (!site.literal.named) return undefined;
    const { start, end } = site.literal.node;
    const holds = ({ file, node }: Located<Span>): boolean =>
      node.start <= start && end <= node.end && real(file.path) === site.file;
    for (const holder of holdersOf(site.file)) {
      const movers = new Set(all.filter((each) => each.holder === holder).map((each) => each.pin.call));
      const reader = otherReader(holder.open(), holds, movers);
      if (reader) return reader;
    }
    return undefined;
  };
  const readers = new Map<string, string | undefined>();
  return found.map(({ pin, site }) => ({
    ...pin,
    move(to) {
      const moved = pin.move(to);
      if (!site || "refused" in moved || moved.edits.length === 0) return moved;
      const key = `${pin.module.key} ${keyOf(site)}`;
      if (!readers.has(key)) readers.set(key, search(pin, site));
      const reader = readers.get(key);
      if (reader === undefined) return moved;
      return {
        refused: `${reader} also reads this value; give the pin a value of its own, or move it by hand`,
      };
    },
  }));
}
