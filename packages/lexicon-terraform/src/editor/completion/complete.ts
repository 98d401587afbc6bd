import type { Completions } from "@chant/core";
import { quoteString } from "@chant/hcl";
import type { AttributeSchema } from "../../schema/schema.js";
import { sourceOffers, versionOffers } from "../catalog/offers.js";
import { type Spot, spotAt } from "../cursor.js";
import { keySuggestions } from "../keys/index.js";
import type { FileView } from "../view.js";
import { bodyOffers, schemaOf } from "./body.js";
import { type Context, contextAt, endsValue } from "./context.js";
import { expectedIn, keyOffers } from "./expected.js";
import { functionOffers } from "./functions.js";
import { labelOffers } from "./labels.js";
import { modulePathOffers } from "./module-paths.js";
import { finish, keywords, type Offer, type Request } from "./offer.js";
import { indexOffers, leadingFirst, memberOffers, suggestionOffers } from "./references.js";
import {
  addressOffers,
  attributePathOffers,
  prefixOf,
  providerOffers,
  typeConstraintOffers,
} from "./static-values.js";

/** What may be typed at an offset. */
export function completions(view: FileView, offset: number): Completions {
  const { text } = view.file;
  if (view.json || offset < 0 || offset > text.length) return { items: [] };
  const spot = spotAt(text, view.syntax, offset);
  const context = contextAt(text, spot);
  if (!context || context.frame.marker !== undefined) return { items: [] };
  const request = requestOf(view, spot, context);
  const inNumber = /^\d/.test(request.typed) && !["index", "string"].includes(context.frame.kind);
  if (inNumber) return { items: [] };
  if (inCallString(request, "version")) {
    const { offers, request: clause } = versionOffers(request);
    // An operator or a dot changes what is replaced, and the catalog may still be on its way.
    return { ...finish(offers, clause), incomplete: true };
  }
  const offers = context.frames[0]?.key === undefined ? statementOffers(request) : valueOffers(request);
  return finish(offers, request);
}

/** Whether the cursor is in the plain string that is one argument of a module call. */
function inCallString({ spot: { blocks }, frames, frame }: Request, argument: string): boolean {
  const inCall = blocks.length === 1 && blocks[0]?.type === "module";
  const inString = frames.length === 2 && frame.kind === "string" && frame.tokens.length === 0;
  return inCall && inString && frames[0]?.key === argument;
}

function requestOf(view: FileView, spot: Spot, context: Context): Request {
  const { text } = view.file;
  const { offset } = spot;
  const { frame } = context;
  const newline = text.indexOf("\n", offset);
  const line = text.slice(offset, newline === -1 ? text.length : newline);
  const quoted = frame.kind === "string";
  const tail = (quoted ? /^[^"\s{}\]]*/ : /^[\p{ID_Continue}-]*/u).exec(line)?.[0] ?? "";
  const start = quoted ? frame.start + 1 : context.start;
  return {
    ...context,
    view,
    spot: context.frames.length > 1 ? widened(view, spot) : spot,
    range: { start, end: offset + tail.length },
    typed: text.slice(start, offset),
    rest: line.slice(tail.length),
  };
}

/** An unclosed bracket ends at its last token, yet the blanks after that are still inside it. */
function widened(view: FileView, spot: Spot): Spot {
  const { text } = view.file;
  if (spot.expressions.length > 0) return spot;
  const before = spotAt(text, view.syntax, text.slice(0, spot.offset).trimEnd().length);
  return before.expressions.length > 0 ? before : spot;
}

function statementOffers(request: Request): Offer[] {
  const { frames, frame } = request;
  const [first, second] = frames[0]?.tokens ?? [];
  const { text } = request.view.file;
  const closed = /\}[ \t]*$/.test(text.slice(text.lastIndexOf("\n", request.start - 1) + 1, request.start));
  if (first === undefined) return frames.length === 1 && !closed ? bodyOffers(request) : [];
  const inLabel = frames.length === 1 || (frames.length === 2 && frame.kind === "string");
  return inLabel && second === undefined && request.view.kind === "configuration"
    ? labelOffers(request, first)
    : [];
}

function valueOffers(request: Request): Offer[] {
  const { frames, frame } = request;
  const attribute = schemaOf(request)?.attributes.get(frames[0]?.key ?? "");
  if (frame.kind === "string") return stringOffers(request, attribute);
  const last = frame.tokens.at(-1);
  if (endsValue(last)) return frame.loop ? keywords([frame.tokens.includes("in") ? "if" : "in"]) : [];
  // The names of a loop's variables are the user's to choose.
  if (frame.loop && !frame.tokens.includes("in") && frame.commas < 2) return [];
  if (frame.kind === "directive" && last === undefined)
    return keywords(["if", "else", "endif", "for", "endfor"]);
  switch (frame.kind === "index" ? undefined : attribute?.syntax) {
    case "type":
      return typeConstraintOffers(request);
    case "address": {
      const path = prefixOf(request) ?? [];
      // Only here may an address go on to an attribute.
      const deep = frames[0]?.key === "replace_triggered_by" && path.length > 1;
      return deep ? memberOffers(request, path) : addressOffers(request);
    }
    case "provider":
      return providerOffers(request);
    case "attribute-paths":
      return attributePathOffers(request);
    case "keyword":
      return keywords(attribute?.choices ?? []);
    default:
  }
  if (frame.kind === "object" && frame.key === undefined && !frame.loop && last === undefined) {
    const object = expectedIn(attribute, frames.slice(0, -1));
    return object ? keyOffers(request, object) : [];
  }
  return expressionOffers(request, expectedIn(attribute, frames));
}

function stringOffers(request: Request, attribute: AttributeSchema | undefined): Offer[] {
  const { frames, frame } = request;
  const outer = frames.at(-2);
  if (frame.tokens.length > 0) return [];
  if (outer?.target && outer.tokens.length === 0) return indexOffers(request, outer.target);
  if (inCallString(request, "source")) return [...modulePathOffers(request), ...sourceOffers(request)];
  const choices = expectedIn(attribute, frames)?.choices ?? [];
  return choices.map((choice) => ({
    label: choice,
    kind: "value",
    insert: quoteString(choice).slice(1, -1),
  }));
}

function expressionOffers(request: Request, expected: AttributeSchema | undefined): Offer[] {
  const { view, spot, frame, frames } = request;
  const path = prefixOf(request);
  if (!path) return [];
  const choices = (expected?.choices ?? []).map(
    (choice): Offer => ({ label: quoteString(choice), kind: "value" }),
  );
  const isBool = expected?.type.kind === "bool";
  const first = [...choices, ...keywords(isBool ? ["true", "false"] : [])];
  const last = keywords(isBool ? ["null"] : ["true", "false", "null"]);
  const isDefault =
    spot.blocks.length === 1 && spot.blocks[0]?.type === "variable" && frames[0]?.key === "default";
  if (view.kind === "variables" || isDefault) return path.length > 0 ? [] : [...first, ...last];

  const argument = frames.findLast((each) => each.key !== undefined)?.key ?? "";
  const kind = expected?.type.kind ?? "any";
  const plural = /s$/.test(argument) && !frames.some((each) => each.kind === "tuple");
  const list = kind === "list" || kind === "set" || (kind === "any" && plural);
  const keyed = frames.every((each) => each.kind !== "index") && argument !== "";
  const suggestions = keyed ? keySuggestions(view, spot.blocks, argument, list) : [];
  if (path.length > 0) return leadingFirst(memberOffers(request, path), path, suggestions);
  const fresh = frame.tokens.length === 0;
  return [
    ...(frame.target && fresh ? indexOffers(request, frame.target) : []),
    ...suggestionOffers(suggestions, list),
    ...first,
    ...memberOffers(request, []),
    ...functionOffers(request),
    ...last,
    ...keywords(fresh && frame.kind === "tuple" && frame.commas === 0 ? ["for"] : []),
  ];
}
