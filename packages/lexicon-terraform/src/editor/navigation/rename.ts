import { type FileEdit, joinPath, LineIndex, type Refusal, type TextRange } from "@chant/core";
import { isIdentifier } from "@chant/hcl";
import { touches } from "../cursor.js";
import type { FileView } from "../view.js";
import { locate } from "./locate.js";
import { moveEdits } from "./moved.js";
import { Sources } from "./sources.js";
import { declarationsOf, namesOf, type Obstacle, type Target } from "./target.js";
import { distinct, usesOf } from "./uses.js";
import { otherReader } from "./variable-files.js";

/** A `module` block gives these a meaning of its own. */
const RESERVED_VARIABLES = [
  "source",
  "version",
  "providers",
  "count",
  "for_each",
  "lifecycle",
  "depends_on",
  "locals",
];

/** The name that a rename at the cursor would change. */
export function prepareRename(view: FileView, offset: number): TextRange | Refusal {
  const found = renamable(new Sources(view.session), view, offset);
  return "refused" in found ? found : { start: found.range.start, end: found.range.end };
}

/** Renames what is at the cursor everywhere, or says why the plan might not stay the same. */
export function rename(view: FileView, offset: number, name: string): FileEdit[] | Refusal {
  const sources = new Sources(view.session);
  const found = renamable(sources, view, offset);
  if ("refused" in found) return found;
  const { target } = found;
  if (name === target.name) return [];
  const refuse = (why: Obstacle | string): Refusal => refusal(target, why);
  if (!isIdentifier(name)) {
    return refuse(
      "A name starts with a letter or an underscore, and has only letters, digits, underscores and dashes.",
    );
  }
  const renamed = { ...target, name };
  // Variables and outputs can be the keys of an object, and one that starts with `for` is a loop.
  const isLoop = name === "for" && (target.kind === "variable" || target.kind === "output");
  if (isLoop || (target.kind === "variable" && RESERVED_VARIABLES.includes(name))) {
    return refuse(`The name "${name}" is reserved.`);
  }
  const [taken] = declarationsOf(sources.module(target.dir), renamed);
  if (taken) return refuse({ source: taken.source, at: taken.nameSpan, why: `already declares "${name}"` });

  const { occurrences, obstacles } = usesOf(sources, target);
  if (obstacles[0]) return refuse(obstacles[0]);
  // A stale setting or a `try(…)` that has the new name would start to take effect.
  const waiting = usesOf(sources, renamed);
  const [early] = waiting.occurrences;
  const source = early && sources.file(early.file);
  if (early && source) return refuse({ source, at: early, why: `already uses "${name}"` });
  if (waiting.obstacles[0])
    return refuse(`The name "${name}" may be in use. ${explain(waiting.obstacles[0])}`);

  const moves =
    target.kind === "resource" || target.kind === "module" ? moveEdits(sources, target, name) : [];
  if (!Array.isArray(moves)) return refuse(moves);
  const edits = distinct([
    ...occurrences.map(({ file, start, end }) => ({ file, start, end, text: name })),
    ...moves,
  ]);
  const files = new Set(edits.map(({ file }) => file));
  const other = target.kind === "variable" ? otherReader(sources, files, renamed) : undefined;
  if (other)
    return refuse(`${other.id} shares a variable file with this module, and has a variable "${name}".`);
  const problem = brokenFile(sources) ?? foreignFile(files) ?? linkedFile(sources, files);
  return problem ? refuse(problem) : edits;
}

function renamable(
  sources: Sources,
  view: FileView,
  offset: number,
): { range: TextRange; target: Target } | Refusal {
  const found = locate(sources, view, offset);
  if (!found || !("target" in found) || found.target.kind === "provider" || !touches(found.range, offset)) {
    return {
      refused: "Put the cursor on the name of a resource, data source, module, local, variable or output.",
    };
  }
  const { target } = found;
  const files = sources.module(target.dir);
  const problem = foreignFile(files.map(({ path }) => path)) ?? brokenFile(sources);
  if (problem) return refusal(target, problem);
  return declarationsOf(files, target).length > 0 ? found : refusal(target, "It is not declared.");
}

function brokenFile(sources: Sources): Obstacle | string | undefined {
  const [path] = sources.broken;
  if (path === undefined) return undefined;
  const source = sources.file(path);
  const at = source?.syntax.diagnostics[0];
  return source && at
    ? { source, at, why: "has a syntax error, which may hide a use" }
    : `${path} cannot be read.`;
}

function foreignFile(paths: Iterable<string>): string | undefined {
  for (const path of paths) {
    if (/(?:^|\/)\.(?:terraform|terragrunt-cache)\//.test(path))
      return `${path} belongs to an installed module.`;
    if (/^(?:\.\.\/|\/|[A-Za-z]:)/.test(path))
      return `${path} is outside the project, where other callers cannot be seen.`;
  }
  return undefined;
}

/** An edit to a linked file changes every module that links it. */
function linkedFile(sources: Sources, files: ReadonlySet<string>): string | undefined {
  const { session } = sources;
  const { host } = session.model;
  const realOf = (path: string): string => {
    const real = host.realPath(path);
    return real.ok ? real.value : path;
  };
  for (const path of files) {
    if (realOf(path) !== path) return `${path} is a link to ${realOf(path)}, which other modules may use.`;
  }
  for (const dir of session.folders()) {
    const listing = host.list(dir);
    for (const { name, link } of listing.ok ? listing.value : []) {
      const path = joinPath(dir, name);
      if (link && files.has(realOf(path))) return `${realOf(path)} is also used through the link ${path}.`;
    }
  }
  return undefined;
}

function explain(why: Obstacle | string): string {
  if (typeof why === "string") return why;
  return `${why.source.path}:${new LineIndex(why.source.text).position(why.at.start).line} ${why.why}.`;
}

function refusal(target: Target, why: Obstacle | string): Refusal {
  return { refused: `Cannot rename ${namesOf(target).join(".")}. ${explain(why)}` };
}
