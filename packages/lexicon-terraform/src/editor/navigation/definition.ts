import type { FileRange } from "@chant/core";
import { spotAt, touches } from "../cursor.js";
import type { FileView } from "../view.js";
import { locate } from "./locate.js";
import { attributeOf } from "./source.js";
import { Sources } from "./sources.js";
import { declarationsOf, type Occurrence } from "./target.js";
import { occurrencesOf } from "./uses.js";

/** Where the name at the cursor is declared: first in an ordinary file, then in override files. */
export function definition(view: FileView, offset: number): FileRange[] {
  const sources = new Sources(view.session);
  const found = locate(sources, view, offset);
  if (!found) return implied(view, offset);
  if ("binding" in found) return [found.source.nameRange(found.binding.span)];
  const { target } = found;
  const loaded = view.session.model
    .module(target.dir, view.engine)
    .files.flatMap(({ path }) => sources.file(path) ?? []);
  const declared = declarationsOf(loaded, target).map(({ source, nameSpan }) => source.nameRange(nameSpan));
  if (declared.length > 0 || target.kind !== "provider") return declared;
  // A configuration that the caller passes in is declared in `required_providers`.
  return loaded
    .flatMap((source) => source.blocks("terraform").map((block) => ({ source, block })))
    .flatMap(({ source, block }) =>
      block.body.blocks.flatMap((inner) => {
        const entry = inner.type === "required_providers" ? attributeOf(inner, target.type ?? "") : undefined;
        return entry ? [source.nameRange(entry.nameSpan)] : [];
      }),
    );
}

/** What a `source`, an `each` or a `count` leads to. */
function implied(view: FileView, offset: number): FileRange[] {
  const { blocks, attribute, expressions } = spotAt(view.file.text, view.syntax, offset);
  const [top] = blocks;
  if (!top || !attribute) return [];
  if (
    top.type === "module" &&
    blocks.length === 1 &&
    attribute.name === "source" &&
    touches(attribute, offset)
  ) {
    const files = view.calledModule(top.labels[0]?.value ?? "")?.files ?? [];
    const file = files.find(({ path }) => /(?:^|\/)main\.(?:tf|tofu)$/.test(path)) ?? files[0];
    return file ? [{ file: file.path, start: 0, end: 0 }] : [];
  }
  const last = expressions.at(-1);
  const node = last?.kind === "attribute" ? last.target : last;
  if (node?.kind !== "variable") return [];
  const setting = node.name === "each" ? "for_each" : node.name === "count" ? "count" : "";
  const span = node.name === "self" ? top.labels.at(-1) : attributeOf(top, setting)?.nameSpan;
  return span ? [{ file: view.file.path, start: span.start, end: span.end }] : [];
}

/** Every place that names what is at the cursor, declarations included. */
export function references(view: FileView, offset: number): Occurrence[] {
  const sources = new Sources(view.session);
  const found = locate(sources, view, offset);
  if (!found) return [];
  if ("target" in found) return occurrencesOf(sources, found.target);
  const { source, binding } = found;
  const uses = source.links.mentions.filter((each) => each.binding === binding);
  return [
    { ...source.nameRange(binding.span), declaration: true },
    ...uses.map(({ node }) => source.nameRange(node)),
  ];
}
