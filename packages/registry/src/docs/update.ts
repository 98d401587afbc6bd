import { ChantError, type FileHost, joinPath, type ModuleDescription } from "@chant/core";
import { BEGIN, END, findBlock, inject } from "./inject.js";
import { docsMarkdown } from "./markdown.js";
import { namesOutOfStep, type TerraformDocs, theirBlock } from "./terraform-docs.js";

/** How a docs file stands. `file` is project-relative. */
export type DocsUpdate = { readonly file: string } & (
  | { readonly owner: "chant"; readonly text: string; readonly stale: boolean }
  | { readonly owner: "terraform-docs"; readonly outOfStep: readonly string[] }
);

/** Works out what a module's docs file should hold, and writes nothing. `name` starts at the module. */
export function planDocsUpdate(
  host: FileHost,
  dir: string,
  module: ModuleDescription,
  tool: TerraformDocs,
  name?: string,
): DocsUpdate {
  const file = name === undefined ? defaultFile(host, dir, tool) : joinPath(dir, name);
  const text = read(host, file);
  const ours = findBlock(text, file);
  const written = tool.output !== undefined && realPathOf(host, tool.output) === realPathOf(host, file);
  const theirs = written && tool.replaces ? { start: 0, end: text.length } : theirBlock(text, tool);
  if (!ours && (theirs || written)) {
    const block = theirs ? text.slice(theirs.start, theirs.end) : "";
    return { file, owner: "terraform-docs", outOfStep: namesOutOfStep(block, module, tool) };
  }
  if (ours && theirs && ours.start <= theirs.end && theirs.start <= ours.end) {
    throw new ChantError({
      code: "docs-markers",
      message: "chant's block overlaps what terraform-docs writes, so each would undo the other.",
      hint: `Move ${BEGIN} and ${END} out of its ${written && tool.replaces ? "file" : "block"}.`,
      file,
    });
  }
  const next = inject(text, docsMarkdown(module, tool.layout), file);
  return { file, owner: "chant", text: next, stale: next !== text };
}

function defaultFile(host: FileHost, dir: string, tool: TerraformDocs): string {
  const listing = host.list(dir);
  const found = listing.ok ? listing.value.find(({ name }) => name.toLowerCase() === "readme.md") : undefined;
  const readme = joinPath(dir, found?.name ?? "README.md");
  return tool.output === undefined || findBlock(read(host, readme), readme) ? readme : tool.output;
}

function realPathOf(host: FileHost, path: string): string {
  const real = host.realPath(path);
  return real.ok ? real.value : path;
}

function read(host: FileHost, file: string): string {
  const text = host.readText(file);
  if (text.ok) return text.value;
  if (text.problem === "missing") return "";
  throw new ChantError({
    code: "docs-file",
    message: `${file} ${text.message}.`,
    hint: "Name a Markdown file in UTF-8.",
  });
}
