import { type ModuleDescription, type ModuleInput, REDACTED, stringifyJson } from "@chant/core";
import { compareText } from "@chant/core/internal";
import { briefType, fieldsOf } from "./fields.js";

/** Which tables there are, and how inputs are listed. */
export interface Layout {
  /** Sections and columns to leave out, by their lower-case names. `data-sources` is a part of `resources`. */
  readonly hidden: ReadonlySet<string>;
  readonly sortBy: "name" | "required" | "type";
  /** The level of the headings. */
  readonly level: number;
}

/** Everything, by name. */
export const DEFAULT_LAYOUT: Layout = { hidden: new Set(), sortBy: "name", level: 2 };

/** Plain text, which each format escapes in its own way. */
export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The tables that have rows. */
export function tablesOf(module: ModuleDescription, { hidden, sortBy }: Layout): Table[] {
  const plugins = (list: ModuleDescription["providers"]): string[][] =>
    list.map((each) => [each.name, each.source ?? "", each.version ?? "", each.aliases?.join(", ") ?? ""]);
  const pluginHead = ["Name", "Source", "Version", "Aliases"];
  const inputs = [...module.inputs].sort((a, b) => {
    if (sortBy === "required") return Number(b.required) - Number(a.required);
    return sortBy === "type" ? compareText(a.type, b.type) : 0;
  });
  const tables: Table[] = [
    { title: "Requirements", head: pluginHead, rows: plugins(module.requirements) },
    { title: "Providers", head: pluginHead, rows: plugins(module.providers) },
    {
      title: "Modules",
      head: ["Name", "Source", "Version"],
      rows: module.calls.map((each) => [each.name, each.source, each.version ?? ""]),
    },
    {
      title: "Resources",
      head: ["Name", "Kind"],
      rows: module.resources
        .filter((each) => !hidden.has(each.kind === "data" ? "data-sources" : "resources"))
        .map((each) => [`${each.type}.${each.name}`, each.kind]),
    },
    {
      title: "Inputs",
      head: ["Name", "Type", "Default", "Required", "Description"],
      rows: inputs.flatMap(inputRows),
    },
    {
      title: "Outputs",
      head: ["Name", "Description"],
      rows: module.outputs.map((each) => [each.name, notes(each)]),
    },
  ];
  return tables
    .filter(
      ({ title, rows }) => rows.length > 0 && (title === "Resources" || !hidden.has(title.toLowerCase())),
    )
    .map(({ title, head, rows }) => {
      const shown = (_: string, at: number): boolean =>
        !hidden.has(head[at]?.toLowerCase() ?? "") && rows.some((row) => row[at] !== "");
      return { title, head: head.filter(shown), rows: rows.map((row) => row.filter(shown)) };
    });
}

function inputRows(input: ModuleInput): string[][] {
  const fallback =
    input.default !== undefined ? stringifyJson(input.default) : input.required ? "" : REDACTED;
  const word = (required: boolean): string => (required ? "yes" : "no");
  return [
    [input.name, briefType(input.shape), fallback, word(input.required), notes(input)],
    ...fieldsOf(input.name, input.shape).map((field) => [
      field.path,
      briefType(field.shape),
      field.default ?? "",
      word(field.required),
      field.description ?? "",
    ]),
  ];
}

function notes({ description, sensitive, deprecated }: ModuleDescription["outputs"][number]): string {
  return [sensitive && "(sensitive)", description, deprecated && `(deprecated: ${deprecated})`]
    .filter(Boolean)
    .join(" ");
}
