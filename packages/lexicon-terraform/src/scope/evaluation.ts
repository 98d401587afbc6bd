import {
  type Diagnostic,
  type FileHost,
  type ModelContext,
  sortDiagnostics,
  type TextRange,
} from "@chant/core";
import { type Value, values } from "@chant/hcl";
import type { SourceFile } from "../module/module.js";
import { diagnosticAt, type Problem } from "../module/source-file.js";
import type { Root } from "../root/root.js";
import { Cells } from "./cells.js";
import { MAX_DIAGNOSTICS, MAX_ROOT_INSTANCES, MAX_ROOT_WORK, MAX_WORK, RESERVED_WORK } from "./limits.js";
import type { ScopeOptions } from "./scope.js";
import { namedWorkspace } from "./workspace.js";

/** What is evaluated, and on which machine. */
export interface Origin {
  readonly project: { readonly host: FileHost; readonly context: Pick<ModelContext, "env"> };
  readonly root: Root;
  readonly options: ScopeOptions;
  /** The "root" is a module that nothing calls, so its variables are unknown. */
  readonly uncalled?: true;
  /** As in `init`: only locals, variables and paths have values. */
  readonly early?: true;
}

/** What the module instances of one root share. */
export class Evaluation {
  readonly origin: Origin;
  readonly cells: Cells = new Cells();
  assumedWorkspace = false;
  readonly #diagnostics = new Map<string, Diagnostic>();
  #instances = 0;
  #work = 0;
  #dir: string | undefined;
  #workspace: { readonly name: string | undefined } | undefined;

  constructor(origin: Origin) {
    this.origin = origin;
  }

  /** The real folder that the engine runs in, from which relative paths start. */
  get dir(): string {
    if (this.#dir === undefined) {
      const { project, root } = this.origin;
      const written = root.terragrunt?.moduleDir ?? root.dir;
      const real = project.host.realPath(written);
      this.#dir = real.ok ? real.value : written;
    }
    return this.#dir;
  }

  workspace(): Value {
    this.#workspace ??= { name: namedWorkspace(this.origin) };
    if (this.#workspace.name !== undefined) return values.string(this.#workspace.name);
    if (this.origin.options.unnamedWorkspace === "unknown") return values.unknown("no workspace is named");
    this.assumedWorkspace = true;
    return values.string("default");
  }

  /** How much the next expression may do. Small ones go on after large ones have used up the root's share. */
  allowance(): number {
    return this.#work < MAX_ROOT_WORK ? MAX_WORK : RESERVED_WORK;
  }

  charge(work: number): void {
    this.#work += work;
  }

  /** How many of the wanted instances the root still has room for. */
  takeInstances(wanted: number): number {
    const granted = Math.min(wanted, MAX_ROOT_INSTANCES - this.#instances);
    if (!this.cells.unwinding) this.#instances += granted;
    return granted;
  }

  /** Each problem is kept once for its place, however many instances meet it. */
  report(file: SourceFile, range: TextRange, problem: Problem): void {
    const key = `${file.path}:${range.start}:${problem.code}`;
    if (this.#wants(key)) this.#diagnostics.set(key, diagnosticAt(file, range, problem));
  }

  /** A problem that has no place in a file's text. */
  add(diagnostic: Diagnostic): void {
    if (this.#wants(diagnostic.message)) this.#diagnostics.set(diagnostic.message, diagnostic);
  }

  diagnostics(): Diagnostic[] {
    return sortDiagnostics([...this.#diagnostics.values()]);
  }

  #wants(key: string): boolean {
    return !this.cells.unwinding && this.#diagnostics.size < MAX_DIAGNOSTICS && !this.#diagnostics.has(key);
  }
}
