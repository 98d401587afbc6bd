import { posix } from "node:path";
import type { Diagnostic, FileHost } from "@chant/core";
import { Budget, type Value } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import type { ConfigFiles } from "./config-file.js";
import type { UnitUse } from "./unit.js";

/** What all the units of a project are read with. */
export interface Surroundings {
  readonly host: FileHost;
  readonly files: ConfigFiles;
  /** The project's absolute path, with forward slashes. */
  readonly top: string;
  /** The git top level, from the project. */
  repository(): string;
}

/** What `get_env` sees. */
interface Environment {
  get(name: string): string | undefined;
  /** Whether the config sets the variable, so that no pipeline can. */
  isFixed(name: string): boolean;
  /** Every other variable is unknown. */
  readonly open: boolean;
}

/** One evaluation of one unit: what it has used and what has gone wrong so far. */
export class Reading {
  readonly around: Surroundings;
  readonly dir: string;
  readonly env: Environment;
  readonly budget = new Budget();
  readonly diagnostics: Diagnostic[] = [];
  readonly uses: UnitUse[] = [];
  /** The results of `read_terragrunt_config`, by path. */
  readonly read = new Map<string, Value>();
  /** How many locals are being worked out, one inside another. */
  depth = 0;
  /** Everything has been evaluated. */
  finished = false;
  /** A value was taken that another environment would change. */
  assumedEnvironment = false;

  constructor(around: Surroundings, dir: string, env: Environment) {
    this.around = around;
    this.dir = dir;
    this.env = env;
  }

  use(use: FileUse, via: string[]): void {
    this.uses.push({ use, via });
  }

  absolute(path: string): string {
    const { top } = this.around;
    if (path === ".") return top;
    return path.startsWith("..") || top === "/" ? posix.join(top, path) : `${top}/${path}`;
  }

  /** The project-relative form of a path that is absolute, or written from `dir`. */
  resolve(dir: string, written: string): string {
    const { top } = this.around;
    const path = written.replaceAll("\\", "/");
    const absolute = /^(?:[A-Za-z]:)?\//.test(path) ? path : `${top}/${dir}/${path}`;
    const clean = posix.normalize(absolute).replace(/(?<=.)\/$/, "");
    if (clean.startsWith(top) && clean[top.length] === "/") return clean.slice(top.length + 1);
    return posix.relative(top, clean) || ".";
  }

  /** The use of a path that may be known in full, in part or not at all. `what` names it in a reason. */
  useOf(dir: string, path: Value, what: string): FileUse {
    if (path.sensitive) return { kind: "unknown", reason: `${what} is made from a secret` };
    if (path.kind === "string") return { kind: "file", path: this.resolve(dir, path.value) };
    const reason = `${what} is not known: ${path.kind === "unknown" ? path.reason : "it is not a string"}`;
    if (path.kind !== "unknown" || !path.prefix) return { kind: "unknown", reason };
    // A stand-in for the rest keeps a final slash, or half a name, through the normalising.
    const start = this.resolve(dir, `${path.prefix}_`).slice(0, -1);
    return { kind: "prefix", path: start.startsWith("..") ? "" : start, reason };
  }
}
