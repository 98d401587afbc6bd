import type { Diagnostic } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { Outline } from "../root/outline.js";
import type { Root } from "../root/root.js";
import type { ModuleUse } from "./view.js";

/** Each layer of diamonds doubles the ways to a module. */
const MAX_STEPS = 50_000;
const MAX_DEPTH = 64;

interface Found {
  readonly roots: readonly Root[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The roots of a project, and who calls whom. It lasts until one of those changes. */
export class CallGraph {
  readonly found: Found;
  readonly #byId = new Map<string, Root>();
  readonly #byModule = new Map<string, Root[]>();
  readonly #callers = new Map<string, string[]>();
  readonly #calls = new Map<string, { readonly dir: string; readonly name: string }[]>();
  readonly #uses = new Map<string, readonly ModuleUse[]>();

  constructor(found: Found, outlines: ReadonlyMap<string, Outline>) {
    this.found = found;
    for (const root of found.roots) {
      this.#byId.set(root.id, root);
      const dir = root.terragrunt ? root.terragrunt.moduleDir : root.dir;
      if (dir !== undefined) append(this.#byModule, dir, root);
    }
    for (const [dir, { calls, named }] of [...outlines].sort(([a], [b]) => compareText(a, b))) {
      for (const target of calls) append(this.#callers, target, dir);
      for (const [name, target] of named) append(this.#calls, target, { dir, name });
    }
  }

  root(id: string): Root | undefined {
    return this.#byId.get(id);
  }

  /** The roots whose own module is in `dir`. */
  rootsOf(dir: string): readonly Root[] {
    return this.#byModule.get(dir) ?? [];
  }

  callersOf(dir: string): readonly string[] {
    return this.#callers.get(dir) ?? [];
  }

  uses(dir: string): readonly ModuleUse[] {
    const known = this.#uses.get(dir);
    if (known) return known;
    const uses: ModuleUse[] = [];
    let steps = 0;
    const climb = (at: string, path: readonly string[], below: readonly string[]): void => {
      if (++steps > MAX_STEPS || path.length > MAX_DEPTH || below.includes(at)) return;
      for (const root of this.rootsOf(at)) uses.push({ root, path });
      for (const call of this.#calls.get(at) ?? []) climb(call.dir, [call.name, ...path], [...below, at]);
    };
    climb(dir, [], []);
    uses.sort((a, b) => compareText(a.root.id, b.root.id) || compareText(a.path.join("."), b.path.join(".")));
    this.#uses.set(dir, uses);
    return uses;
  }
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
