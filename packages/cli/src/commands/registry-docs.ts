import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { ChantError, type Diagnostic, type ModuleDescription, openProject, type Project } from "@chant/core";
import { describeModule } from "@chant/core/internal";
import {
  DEFAULT_LAYOUT,
  type DocsUpdate,
  docsMarkdown,
  locateModule,
  planDocsUpdate,
  readTerraformDocs,
  tablesOf,
} from "@chant/registry/internal";
import { writeOutput } from "../report/output-files.js";
import { plain, type Style, table } from "../report/style.js";
import type { Session } from "../session.js";

interface DocsFlags {
  readonly inject?: string | true;
  readonly check?: boolean;
}

interface Outcome {
  readonly status: "current" | "written" | "stale" | "left-alone";
  readonly diagnostic?: Diagnostic;
}

const MAX_NAMED = 5;

export async function run(
  session: Session,
  flags: DocsFlags,
  [typed = "."]: readonly string[],
): Promise<number> {
  const project = await projectOf(session, typed);
  const { host } = project;
  const inProject = (path: string): string => relative(host.root, realOf(path)).replaceAll(sep, "/") || ".";
  const dir = inProject(resolve(session.cwd, typed));
  const { description, diagnostics } = await describeModule(project, dir);
  const readTool = (): ReturnType<typeof readTerraformDocs> =>
    readTerraformDocs(host, dir, isOutside(inProject(session.cwd)) ? "." : inProject(session.cwd));

  if (flags.inject === undefined && !flags.check) {
    session.result({ dir, ...description, diagnostics }, () =>
      session.format === "markdown"
        ? [docsMarkdown(description, readTool().layout)]
        : docsText(dir, description, session.style),
    );
    return 0;
  }

  const name = typeof flags.inject === "string" ? flags.inject : undefined;
  const fromModule =
    name && relative(join(host.root, dir), resolve(host.root, dir, name)).replaceAll(sep, "/");
  const update = planDocsUpdate(host, dir, description, readTool(), fromModule);
  const path = realOf(join(host.root, update.file));
  // A README may be a link, and a checkout must not choose which of the machine's files is written.
  const writable = /\.(?:md|markdown)$/i.test(path) && !isOutside(inProject(path));
  if (update.owner === "chant" && !writable) {
    throw new ChantError({
      code: "docs-file",
      message: `${update.file} is not a Markdown file in the project.`,
      hint: "Give --inject a .md file. Its path starts at the module's folder.",
    });
  }
  const fix = ["chant registry docs", word(typed), "--inject", ...(name ? [word(name)] : [])].join(" ");
  const { status, diagnostic } = await settle(update, path, flags.check ? fix : undefined);
  const all = [...diagnostics, ...(diagnostic ? [diagnostic] : [])];
  session.result({ dir, ...description, docs: { file: update.file, status }, diagnostics: all }, () =>
    diagnostic ? [] : [plain(status === "written" ? `Wrote ${update.file}.` : `${update.file} is current.`)],
  );
  return status === "stale" ? 2 : 0;
}

/** A folder that is named outside the project is read in its own. A link that leads out is not followed. */
async function projectOf({ projectOptions, cwd }: Session, typed: string): Promise<Project> {
  const here = await openProject(projectOptions);
  if (!isOutside(relative(here.host.root, resolve(realOf(cwd), typed)))) return here;
  return openProject({ ...projectOptions, cwd: locateModule(cwd, typed).root });
}

function isOutside(path: string): boolean {
  return /^\.\.(?:[\\/]|$)/.test(path);
}

/** With a `fix` to name, it only checks. */
async function settle(update: DocsUpdate, path: string, fix: string | undefined): Promise<Outcome> {
  const { file } = update;
  const stale = (message: string, hint: string): Outcome => ({
    status: "stale",
    diagnostic: { code: "docs-stale", severity: "error", message, hint, file },
  });
  if (update.owner === "terraform-docs") {
    const { outOfStep } = update;
    const more = outOfStep.length > MAX_NAMED ? `, and ${outOfStep.length - MAX_NAMED} more` : "";
    if (outOfStep.length > 0) {
      const message = `terraform-docs keeps these docs, and its block ${outOfStep.slice(0, MAX_NAMED).join(", ")}${more}.`;
      return stale(message, "Run terraform-docs. chant never writes in its block.");
    }
    const diagnostic: Diagnostic = {
      code: "docs-left-alone",
      severity: "warning",
      message: "terraform-docs keeps these docs, so chant left them alone and compared only names.",
      hint: "For a full check, run terraform-docs with --output-check. For chant's tables, add the lines <!-- BEGIN_CHANT_DOCS --> and <!-- END_CHANT_DOCS -->.",
      file,
    };
    return { status: "left-alone", diagnostic };
  }
  if (!update.stale) return { status: "current" };
  if (fix) return stale("The module's tables are missing or out of date.", `Run: ${fix}`);
  const failure = await writeOutput({ format: "markdown", name: file, path, inPlace: false }, update.text);
  if (failure) throw new ChantError(failure);
  return { status: "written" };
}

/** Resolves the links in as much of a path as exists. */
function realOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realOf(dirname(path)), basename(path));
  }
}

function word(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function docsText(dir: string, module: ModuleDescription, style: Style): string[] {
  const examples = module.examples.map((each) => `  ${plain(each.name)}`);
  return [
    style.paint("bold", dir),
    ...(module.summary ? [plain(module.summary)] : []),
    ...tablesOf(module, DEFAULT_LAYOUT).flatMap(({ title, head, rows }) => [
      "",
      style.paint("bold", title),
      ...table(
        [
          head.map((cell) => style.paint("dim", cell)),
          ...rows.map((row) => row.map((cell) => plain(cell.replace(/\s*\n\s*/g, " ")))),
        ],
        "  ",
      ),
    ]),
    ...(examples.length > 0 ? ["", style.paint("bold", "Examples"), ...examples] : []),
  ];
}
