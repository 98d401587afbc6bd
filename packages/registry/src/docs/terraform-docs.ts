import { ChantError, type FileHost, joinPath, type ModuleDescription, parentOf } from "@chant/core";
import { LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import type { Block } from "./inject.js";
import { DEFAULT_LAYOUT, type Layout } from "./tables.js";

/** What terraform-docs would do for a module. */
export interface TerraformDocs {
  /** Its config file, if there is one. */
  readonly config?: string;
  readonly layout: Layout;
  /** The project-relative file that the config has it write. */
  readonly output?: string;
  /** It overwrites all of that file. */
  readonly replaces: boolean;
  /** It has a template of its own, which may leave anything out. */
  readonly custom: boolean;
  readonly markers: readonly (readonly [begin: string, end: string])[];
}

const NAMES = [".terraform-docs.yml", ".terraform-docs.yaml"];
const SECTIONS = ["requirements", "providers", "modules", "resources", "data-sources", "inputs", "outputs"];
/** Its own, and those of the pre-commit hook that runs it with no config. */
const USUAL_MARKERS: TerraformDocs["markers"] = [
  ["<!-- BEGIN_TF_DOCS -->", "<!-- END_TF_DOCS -->"],
  ["<!-- BEGINNING OF PRE-COMMIT-TERRAFORM DOCS HOOK -->", "<!-- END OF PRE-COMMIT-TERRAFORM DOCS HOOK -->"],
];

const text = z.string().nullish();
const flag = z.boolean().nullish();
const names = z.union([z.array(z.string()), z.string().transform((list) => list.split(","))]).nullish();
const configSchema = z.object({
  content: text,
  sections: z.object({ show: names, hide: names }).nullish(),
  output: z.object({ file: text, mode: text, template: text }).nullish(),
  sort: z.object({ enabled: flag, by: z.unknown().optional() }).nullish(),
  settings: z.object({ default: flag, required: flag, type: flag, indent: z.int().nullish() }).nullish(),
});

/**
 * Looks where terraform-docs does: in the module, then in the current folder, each before its `.config`.
 * It is often run from higher up, so the folders above the module come last.
 */
export function readTerraformDocs(host: FileHost, dir: string, cwd: string): TerraformDocs {
  const folders = [dir, cwd];
  for (let at = dir; at !== "."; at = parentOf(at)) folders.push(parentOf(at));
  const config = folders
    .flatMap((folder) => [folder, joinPath(folder, ".config")])
    .flatMap((folder) => NAMES.map((name) => joinPath(folder, name)))
    .find((path) => host.stat(path).ok);
  if (!config) return { layout: DEFAULT_LAYOUT, replaces: false, custom: false, markers: USUAL_MARKERS };

  const { content, sections, output, sort, settings } = parseConfig(host, config);
  const show = sections?.show?.length ? sections.show : ["all"];
  const lists = (list: readonly string[], name: string): boolean =>
    list.includes(name) || list.includes("all");
  const hidden = new Set([
    ...SECTIONS.filter((name) => !lists(show, name) || lists(sections?.hide ?? [], name)),
    ...(["default", "required", "type"] as const).filter((name) => settings?.[name] === false),
  ]);
  const by = sort?.enabled === false ? undefined : sort?.by;
  const level = settings?.indent ?? 2;
  const template = output?.template?.trim().split("\n") ?? [];
  const [begin = "", end = ""] = [template[0]?.trim(), template.at(-1)?.trim()];
  return {
    config,
    layout: {
      hidden,
      sortBy: by === "required" || by === "type" ? by : "name",
      level: level >= 1 && level <= 5 ? level : 2,
    },
    ...(output?.file && { output: joinPath(dir, output.file) }),
    replaces: output?.mode === "replace",
    custom: Boolean(content),
    markers: template.length > 2 ? [[begin, end], ...USUAL_MARKERS] : USUAL_MARKERS,
  };
}

function parseConfig(host: FileHost, file: string): z.infer<typeof configSchema> {
  const lineCounter = new LineCounter();
  const refuse = (problem: string, offset?: number): never => {
    throw new ChantError({
      code: "terraform-docs-config",
      message: `This terraform-docs config ${problem}.`,
      hint: "Fix it. chant reads it to keep out of what terraform-docs writes.",
      file,
      ...(offset !== undefined && { line: lineCounter.linePos(offset).line }),
    });
  };
  const source = host.readText(file);
  if (!source.ok) return refuse(source.message);
  const document = parseDocument(source.value, { lineCounter, version: "1.1", logLevel: "silent" });
  const [error] = document.errors;
  if (error) return refuse("is not valid YAML", error.pos[0]);
  let data: unknown;
  try {
    data = document.toJS();
  } catch {
    return refuse("has an alias that cannot be resolved");
  }
  const parsed = configSchema.safeParse(data ?? {});
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path ?? [];
  const node = document.getIn(path, true) as { range?: readonly number[] } | undefined;
  return refuse(`has the wrong kind of value at ${path.join(".") || "the top"}`, node?.range?.[0]);
}

/** The block that terraform-docs would rewrite. It takes the first of each marker, wherever that stands. */
export function theirBlock(text: string, { markers }: TerraformDocs): Block | undefined {
  for (const [begin, end] of markers) {
    const start = text.indexOf(begin);
    const stop = start === -1 ? -1 : text.indexOf(end, start + begin.length);
    if (stop !== -1) return { start: start + begin.length, end: stop };
  }
  return undefined;
}

/** The inputs and outputs that its block lacks, or still has. Names are all that two tools can agree on. */
export function namesOutOfStep(block: string, module: ModuleDescription, tool: TerraformDocs): string[] {
  const plain = block.replaceAll("\\_", "_");
  const words = new Set(plain.match(/[\p{L}\p{N}_-]+/gu));
  // A list that is not there may be hidden by a flag that chant never sees.
  const expected = (kind: string): boolean =>
    plain.trim() === ""
      ? !tool.custom
      : new RegExp(`^[#=]+ (?:Required |Optional )?${kind}s\\b`, "im").test(plain);
  return (["input", "output"] as const).flatMap((kind) => {
    if (tool.layout.hidden.has(`${kind}s`) || !expected(kind)) return [];
    const declared = new Set(module[`${kind}s`].map((each) => each.name));
    const anchored = [...plain.matchAll(new RegExp(`<a name="${kind}_([\\p{L}\\p{N}_-]+)"`, "gu"))];
    const listed = new Set(anchored.map((match) => match[1] ?? ""));
    return [
      ...[...declared]
        .filter((name) => !(listed.size > 0 ? listed : words).has(name))
        .map((name) => `lacks the ${kind} ${name}`),
      ...[...listed].filter((name) => !declared.has(name)).map((name) => `still has the ${kind} ${name}`),
    ];
  });
}
