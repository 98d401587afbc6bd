import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { applyEdits, type EditedFile } from "../files/edits.js";
import type { FileHost } from "../files/host.js";
import { isInside } from "../files/paths.js";
import { replaceFiles } from "../files/replace-files.js";
import type { FileEdit } from "../lexicon/editor.js";
import { openProject } from "../project/open.js";
import type { Project } from "../project/project.js";
import type { Pass, PassFinding } from "./pass.js";
import { optionsOf } from "./selection.js";

/** One fix can overlap another, or bring another to light. */
const MOST_ROUNDS = 10;

interface Fixed {
  /** The audit of the files as they now are. */
  readonly pass: Pass;
  readonly fixed: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Fixes and audits in memory until nothing is left to fix. Then it writes all the files, or none. */
export async function applyFixes(
  first: Pass,
  audit: (project: Project) => Promise<Pass>,
  wanted: (pass: Pass) => readonly PassFinding[],
): Promise<Fixed> {
  const { host } = first.project;
  const files = new Map<string, EditedFile>();
  const refuse = (why: string): Fixed => {
    const hint = "This is a bug in a rule. Find which with --rule, and report it to the lexicon's authors.";
    const message = `No file was changed, since the fixes ${why}.`;
    return { pass: first, fixed: 0, diagnostics: [{ code: "fix-failed", severity: "error", message, hint }] };
  };
  let [pass, fixed] = [first, 0];
  for (let round = 0; ; round++) {
    const chosen = chooseFixes(pass, wanted(pass));
    const edited = applyEdits(pass.project.host, chosen.flat());
    if (edited.length === 0) break;
    if (round === MOST_ROUNDS) return refuse("never settle");
    for (const file of edited) {
      const before = files.get(file.path)?.before ?? file.before;
      files.set(file.path, { ...file, before, after: pass.keepFormat({ ...file, before }) });
    }
    pass = await audit(await openProject({ ...optionsOf(first.project), host: withEdits(host, files) }));
    const before = errorsOf(first);
    if ([...errorsOf(pass)].some((each) => !before.has(each))) return refuse("would bring new errors");
    fixed += chosen.length;
  }
  replaceFiles(host.root, [...files.values()]);
  return { pass, fixed, diagnostics: [] };
}

function errorsOf({ diagnostics }: Pass): Set<string> {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return new Set(errors.map(({ code, file }) => `${code} ${file}`));
}

/** The edits of each fix that can be made whole, beside those before it. */
function chooseFixes({ project, diagnostics }: Pass, findings: readonly PassFinding[]): FileEdit[][] {
  const realOf = (file: string): string | undefined => {
    const real = project.host.realPath(file);
    return real.ok && isInside(".", real.value) ? real.value : undefined;
  };
  // What a rule saw of a broken file is a guess.
  const broken = new Set(diagnostics.map((each) => each.severity === "error" && realOf(each.file ?? ".")));
  const taken = new Map<string, FileEdit[]>();
  const free = ({ file, start, end }: FileEdit): boolean =>
    !taken.get(file)?.some((other) => start <= other.end && other.start <= end);
  const chosen: FileEdit[][] = [];
  for (const { fix } of findings) {
    const edits = (fix?.edits ?? []).map((edit) => ({ ...edit, file: realOf(edit.file) ?? "" }));
    const possible = edits.every((edit) => edit.file !== "" && !broken.has(edit.file) && free(edit));
    if (edits.length === 0 || !possible) continue;
    for (const edit of edits) taken.set(edit.file, [...(taken.get(edit.file) ?? []), edit]);
    chosen.push(edits);
  }
  return chosen;
}

/** The same files with new text in some, under whichever name links give them. */
function withEdits(host: FileHost, files: ReadonlyMap<string, EditedFile>): FileHost {
  const texts = new Map([...files].map(([path, { after }]) => [path, after]));
  const edited = (path: string): string | undefined => {
    const real = host.realPath(path);
    return real.ok ? texts.get(real.value) : undefined;
  };
  return {
    ...host,
    readText(path) {
      const value = edited(path);
      return value === undefined ? host.readText(path) : { ok: true, value };
    },
    readBytes(path) {
      const text = edited(path);
      return text === undefined ? host.readBytes(path) : { ok: true, value: Buffer.from(text) };
    },
  };
}
