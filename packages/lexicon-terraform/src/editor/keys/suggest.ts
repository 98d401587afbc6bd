import type { Block } from "@chant/hcl";
import type { Resource } from "../../module/module.js";
import { resourceSchema } from "../../schema/resolve.js";
import type { FileView } from "../view.js";
import { catalogTargets, namedTargets, siteOf, type Target } from "./targets.js";
import { type Origin, shapeOf, Tracer } from "./trace.js";

/** A reference that gives what an argument points at. */
export interface KeySuggestion {
  readonly text: string;
  /** The names in it, without indexes. */
  readonly names: readonly string[];
  /** It gives a list. */
  readonly many: boolean;
  readonly target: Target;
}

function wordsOf(name: string): string[] {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words.filter(Boolean).map((word) => word.replace(/(?<=..)s$/, ""));
}

/** From 0 to 1: the share of words in common, where a word that starts another counts half. */
function likeness(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const starts = (x: string, y: string): boolean => x.length > 2 && y.startsWith(x);
  const score = (word: string): number =>
    right.includes(word) ? 1 : right.some((other) => starts(word, other) || starts(other, word)) ? 0.5 : 0;
  return left.reduce((sum, word) => sum + score(word), 0) / Math.max(1, left.length, right.length);
}

/** The best first. With `list`, the cursor is where a whole list may stand. */
export function keySuggestions(
  view: FileView,
  blocks: readonly Block[],
  argument: string,
  list: boolean,
): KeySuggestion[] {
  const site = siteOf(blocks, argument);
  const [owner] = blocks;
  if (!site || !owner) return [];
  const { module } = view;
  const listed = catalogTargets(view.session, site);
  const matches = (type: string): readonly Target[] =>
    listed.length > 0 ? listed.filter((target) => target.type === type) : namedTargets(site, [type]);
  const ownName = owner.labels.at(-1)?.value ?? "";
  const ownAddress = [owner.type, ...owner.labels.map((label) => label.value)]
    .join(".")
    .replace(/^resource\./, "");
  const has = (name: string): boolean => owner.body.attributes.some((each) => each.name === name);
  const instance = {
    list: has("count") ? "[count.index]" : "[0]",
    map: has("for_each") ? "[each.key]" : '[""]',
  };
  const found: (KeySuggestion & { readonly score: number })[] = [];
  const add = (
    names: string[],
    text: string,
    many: boolean,
    target: Target,
    name: string,
    bonus: number,
  ): void => {
    const score = likeness(ownName, name) + likeness(argument, name) / 8 + bonus + (many === list ? 0.01 : 0);
    found.push({ names, text, many, target, score });
  };

  const others = [...module.resources].filter(([address]) => address !== ownAddress);
  const targets =
    listed.length > 0 ? listed : namedTargets(site, [...new Set(others.map(([, { type }]) => type))]);
  for (const [address, resource] of others) {
    const target = targets.find(({ type }) => type === resource.type);
    if (!target || resource.check !== undefined || lacks(view, resource, target.attribute)) continue;
    const shape = shapeOf(resource);
    const many = list && shape !== "one";
    const every = shape === "map" ? `values(${address})[*]` : `${address}[*]`;
    const base = shape === "one" ? address : many ? every : address + instance[shape];
    add(
      [...address.split("."), target.attribute],
      `${base}.${target.attribute}`,
      many,
      target,
      resource.name,
      0.2,
    );
  }

  const tracer = new Tracer(view);
  // A value that cannot be traced, such as a root's variable, may still be named for the key.
  const stem = /^(.+_(?:id|arn))s?$/.exec(argument)?.[1];
  const guess = (names: readonly string[]): Origin | undefined => {
    const name = `_${names.at(-1)}`;
    const [target] = listed;
    if (!target || !stem || !name.replace(/s$/, "").endsWith(`_${stem}`)) return undefined;
    return { ...target, shape: name.endsWith("s") ? "list" : "one" };
  };
  const traced = (names: string[], written = names.join(".")): void => {
    const fits = (origin: Origin): Target | undefined =>
      matches(origin.type).find(({ attribute }) => attribute === origin.attribute);
    const origins = tracer.named(...names);
    const origin = origins.length > 0 ? origins.find(fits) : guess(names);
    const target = origin && fits(origin);
    if (!origin || !target) return;
    const { shape } = origin;
    const many = list && shape !== "one";
    const every = shape === "map" ? `values(${written})` : written;
    const text = shape === "one" ? written : many ? every : written + instance[shape];
    add(names, text, many, target, names.slice(1).join("_"), origins.length > 0 ? 0 : -0.2);
  };
  // A name with no noun in it, such as `description`, points at nothing, so spare it the tracing.
  if (targets.length === 0 && !/_(?:id|arn|name|self_link|uuid)s?$|network$/.test(argument)) return [];
  for (const name of module.locals.keys()) traced(["local", name]);
  for (const name of module.variables.keys()) traced(["var", name]);
  for (const [name, call] of module.calls) {
    if (`module.${name}` === ownAddress) continue;
    const shape = shapeOf(call);
    const base = `module.${name}${shape === "one" ? "" : instance[shape]}`;
    for (const output of view.calledModule(name)?.outputs.keys() ?? [])
      traced(["module", name, output], `${base}.${output}`);
  }
  return found.sort((a, b) => b.score - a.score);
}

function lacks(view: FileView, resource: Resource, attribute: string): boolean {
  const schema = resourceSchema(view, resource);
  return schema.status === "found" && !schema.body.attributes.has(attribute);
}
