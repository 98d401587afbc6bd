import type { Dependency } from "@chant/core";
import { count, placeText, plain, type Style, table } from "./style.js";

/** Units by id, with every end of an edge among them. */
export interface Drawing {
  readonly ids: readonly string[];
  readonly edges: readonly Dependency[];
}

export function graphText({ ids, edges }: Drawing, { paint }: Style): string[] {
  const rows = new Map(ids.map((id): [string, string[][]] => [id, []]));
  for (const edge of edges) {
    rows
      .get(edge.from)
      ?.push([`needs ${plain(edge.to)}`, paint("dim", edge.kind), paint("cyan", placeText(edge))]);
  }
  return [
    ...[...rows].flatMap(([id, own]) => [paint("bold", id), ...table(own, "  ")]),
    "",
    `${count(ids.length, "unit")}, ${count(edges.length, "dependency", "dependencies")}`,
  ];
}

export function graphMermaid({ ids, edges }: Drawing): string[] {
  const names = new Map(ids.map((id, at) => [id, `u${at}`]));
  // Labels are read as HTML and Markdown, so all but the plainest characters go in as codes.
  const label = (id: string): string =>
    id.replace(/[^\p{L}\p{N} ./-]/gu, (char) => `#${char.codePointAt(0)};`);
  return [
    "flowchart RL",
    ...ids.map((id) => `  ${names.get(id)}["${label(id)}"]`),
    ...new Set(edges.map(({ from, to }) => `  ${names.get(from)} --> ${names.get(to)}`)),
  ];
}

export function graphDot({ ids, edges }: Drawing): string[] {
  const quote = (id: string): string => `"${plain(id).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
  return [
    "digraph units {",
    "  rankdir = RL;",
    "  node [shape = box];",
    ...ids.map((id) => `  ${quote(id)};`),
    ...new Set(edges.map(({ from, to }) => `  ${quote(from)} -> ${quote(to)};`)),
    "}",
  ];
}
