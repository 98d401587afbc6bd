import type { ModuleDescription, ModuleInput, TypeField, TypeShape } from "@chant/core";
import type { Element, Root, RootContent } from "hast";
import { fromHtml } from "hast-util-from-html";
import { description } from "../description.fixture.js";
import type { CatalogModule, Release } from "../documents.js";

export const MODULE: CatalogModule = {
  namespace: "acme",
  name: "vpc",
  system: "aws",
  summary: "A network.",
  versions: ["1.0.0"],
};

export function release(given: Partial<ModuleDescription> = {}, rest: Partial<Release> = {}): Release {
  return {
    schemaVersion: 1,
    namespace: "acme",
    name: "vpc",
    system: "aws",
    version: "1.0.0",
    sha256: "ab".repeat(32),
    size: 2048,
    publishedAt: "2026-01-02T03:04:05Z",
    dir: "modules/vpc",
    description: description({ summary: "A network.", ...given }),
    changes: [],
    ...rest,
  };
}

export function input(name: string, shape: TypeShape, rest: Partial<ModuleInput> = {}): ModuleInput {
  return { name, type: shape.kind, shape, required: true, description: "", sensitive: false, ...rest };
}

export function field(name: string, shape: TypeShape, rest: Partial<TypeField> = {}): TypeField {
  return { name, type: shape.kind, shape, required: true, ...rest };
}

/** Every element that a browser would make of the HTML. */
export function elementsOf(html: string): Element[] {
  const walk = (node: Root | RootContent): Element[] => [
    ...(node.type === "element" ? [node] : []),
    ...("children" in node ? node.children.flatMap(walk) : []),
  ];
  return walk(fromHtml(html, { fragment: !html.startsWith("<!doctype") }));
}
