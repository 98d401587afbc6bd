import type { Hover, TextRange } from "@chant/core";
import {
  type Attribute,
  asReference,
  type Block,
  type CallExpression,
  type Expression,
  formatType,
  type Reference,
  referencesIn,
  type Type,
  typeOf,
} from "@chant/hcl";
import { generatedType } from "../../module/merge.js";
import { functionAt, membersOf } from "../../schema/members.js";
import { bodySchemaAt } from "../../schema/resolve.js";
import type { BodySchema } from "../../schema/schema.js";
import { aboutListedCall } from "../catalog/notes.js";
import { type Spot, spotAt, touches } from "../cursor.js";
import { escapeMarkdown, fenced } from "../markdown.js";
import type { FileView } from "../view.js";
import { aboutArgument, aboutBlock, aboutNamed, inLoops } from "./questions.js";
import { aboutExpression, type Question, reader } from "./readings.js";
import { oneLine } from "./render.js";
import { sourcesOf, valueSections } from "./sections.js";

/** What a hover is about. */
interface Topic {
  readonly range: TextRange;
  readonly title: string;
  readonly type?: Type | undefined;
  /** It has a type, which its value may tell. */
  readonly typed?: boolean;
  readonly flags?: Readonly<Record<string, boolean | undefined>>;
  /** Markdown. */
  readonly description?: string | undefined;
  readonly question?: Question | undefined;
}

const REACH = { uses: 8, instances: 8 };
const MAX_TITLE = 400;
const STATIC_BLOCKS = /^(?:moved|removed|terraform)$/;

/** The type, documentation and value of what is under the cursor. */
export function hover(view: FileView, offset: number): Hover | undefined {
  const spot = spotAt(view.file.text, view.syntax, offset);
  const topic = spot.inComment ? undefined : topicAt(view, spot);
  if (!topic) return undefined;
  const { range, question, description } = topic;
  const answers = question && reader(view, REACH)(question);
  const [first] = answers?.readings ?? [];
  const value = first && sourcesOf(first)[0]?.value;
  // The shape of a collection is plain from its value.
  const found = topic.typed && value && !("items" in value || "entries" in value) ? typeOf(value) : undefined;
  const type =
    topic.type && topic.type.kind !== "any" ? topic.type : found?.kind === "any" ? undefined : found;
  const title = oneLine(type ? `${topic.title}: ${formatType(type)}` : topic.title);
  const flags = Object.entries(topic.flags ?? {}).flatMap(([name, set]) => (set ? [name] : []));
  const parts = [
    fenced(title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE)}…` : title, "hcl"),
    flags.length > 0 ? `_${flags.join(", ")}_` : undefined,
    description,
    ...(answers ? valueSections(answers, question?.direct) : []),
  ];
  return { range: { start: range.start, end: range.end }, markdown: parts.filter(Boolean).join("\n\n") };
}

function topicAt(view: FileView, spot: Spot): Topic | undefined {
  const { header, attribute, offset, expressions } = spot;
  if (header) return blockTopic(view, spot, header);
  if (!attribute) return undefined;
  if (touches(attribute.nameSpan, offset)) return argumentTopic(view, spot, attribute);
  const inner = expressions.at(-1);
  if (!inner || view.kind === "variables") return undefined;
  const listed = inner.kind === "string" && aboutListedCall(view, spot);
  if (listed) return { range: inner, ...listed };
  const syntax = bodyAt(view, spot.blocks)?.attributes.get(attribute.name)?.syntax;
  if (syntax !== undefined && syntax !== "address") return undefined;
  if (inner.kind === "call" && touches(inner.nameSpan, offset)) return functionTopic(view, spot, inner);
  // After a splat, a name is about all the items.
  const node = expressions.findLast((each) => asReference(each));
  const onName = ["variable", "attribute", "index", "splat", "splat-item"].includes(inner.kind);
  const onKey = node?.kind === "index" && node.key === inner;
  return node && (onName || onKey) ? referenceTopic(view, spot, node) : undefined;
}

function referenceTopic(view: FileView, spot: Spot, under: Expression): Topic | undefined {
  let node = under;
  let reference = asReference(node);
  // `var` and `aws_subnet` have no value without the name that follows.
  for (let at = spot.expressions.indexOf(under) - 1; reference && isPrefix(view, reference); at--) {
    const outer = spot.expressions[at];
    if (outer?.kind !== "attribute") return undefined;
    node = outer;
    reference = asReference(outer);
  }
  if (!reference) return undefined;
  const path = [
    reference.root,
    ...reference.steps.map((step) => (step.kind === "attribute" ? step.name : undefined)),
  ];
  if (path.includes("")) return undefined;
  const member = membersOf(view, spot, path.slice(0, -1))?.members.find(({ name }) => name === path.at(-1));
  const question = expressionQuestion(view, spot, node);
  const plain = !reference.steps.some(({ kind }) => kind === "splat");
  return {
    range: node,
    // A key may be a secret.
    title: path.map((name, at) => (name === undefined ? "[…]" : at === 0 ? name : `.${name}`)).join(""),
    type: plain && member?.kind !== "resource" && member?.kind !== "module" ? member?.type : undefined,
    typed: true,
    flags: { sensitive: member?.sensitive, deprecated: member?.deprecated },
    description: member?.description,
    question,
  };
}

function isPrefix({ module }: FileView, { root, steps }: Reference): boolean {
  if (root === "data" || root === "ephemeral") return steps.length < 2;
  if (steps.length > 0) return false;
  return (
    /^(?:var|local|module|path|terraform|tofu|each|count)$/.test(root) ||
    [...module.resources.values()].some(({ type }) => type === root)
  );
}

function expressionQuestion(view: FileView, spot: Spot, node: Expression): Question | undefined {
  if (STATIC_BLOCKS.test(spot.blocks[0]?.type ?? "")) return undefined;
  const uses = new Set(referencesIn(node).map(({ root }) => root));
  const around = spot.expressions.slice(0, spot.expressions.indexOf(node));
  return aboutExpression(view, spot.blocks, inLoops(node, around, uses));
}

function functionTopic(view: FileView, spot: Spot, call: CallExpression): Topic | undefined {
  const found = functionAt(view, call.name);
  if (!found) return undefined;
  const parameters = found.parameters.map(({ name, type }) => `${name} ${formatType(type)}`);
  if (found.variadic) parameters.push(`${found.variadic.name} ...${formatType(found.variadic.type)}`);
  return {
    range: call.nameSpan,
    title: `${call.name}(${parameters.join(", ")}) ${formatType(found.returns)}`,
    description: found.description,
    question: expressionQuestion(view, spot, call),
  };
}

function argumentTopic(view: FileView, spot: Spot, attribute: Attribute): Topic | undefined {
  const { name, nameSpan: range } = attribute;
  const top = spot.blocks[0]?.type;
  if (top === "locals")
    return { range, title: `local.${name}`, typed: true, question: aboutNamed("local", name) };
  const schema = bodyAt(view, spot.blocks)?.attributes.get(name);
  const valued = !schema?.syntax && /^(?:resource|data|module|provider)$/.test(top ?? "");
  const question =
    view.kind === "variables"
      ? schema && aboutNamed("var", name)
      : valued
        ? aboutArgument(view, spot.blocks, attribute, schema?.sensitive === true)
        : undefined;
  if (!schema && !question) return undefined;
  const { required, readOnly, sensitive, deprecated } = schema ?? {};
  return {
    range,
    title: name,
    type: schema?.type,
    flags: {
      required,
      optional: schema && !required && !readOnly,
      "read-only": readOnly,
      sensitive,
      deprecated,
    },
    description: schema?.description,
    question,
  };
}

function blockTopic(view: FileView, spot: Spot, block: Block): Topic | undefined {
  const { blocks, offset } = spot;
  const range = { start: block.start, end: (block.labels.at(-1) ?? block.typeSpan).end };
  if (offset > range.end) return undefined;
  const outer = bodyAt(view, blocks)?.blocks.get(generatedType(block));
  const lookup = bodySchemaAt(view, [...blocks, block]);
  const own = lookup.status === "unavailable" ? undefined : lookup.body;
  const question = blocks.length === 0 ? aboutBlock(view, block) : undefined;
  if (!outer && !own && !question) return undefined;
  const name = block.labels[0]?.value;
  const variable =
    block.type === "variable"
      ? membersOf(view, spot, ["var"])?.members.find((each) => each.name === name)
      : undefined;
  const written =
    question && block.type === "output"
      ? block.body.attributes.find((each) => each.name === "description")?.value
      : undefined;
  const onKeyword = touches(block.typeSpan, offset);
  const specific = variable?.description ?? asText(written?.kind === "string" ? written.value : undefined);
  return {
    range,
    title: [block.type, ...block.labels.map(({ value }) => JSON.stringify(value))].join(" "),
    type: variable?.type,
    typed: block.type === "variable" || block.type === "output",
    flags: {
      required: (outer?.minItems ?? 0) > 0,
      sensitive: variable?.sensitive,
      deprecated: own?.deprecated || variable?.deprecated,
    },
    description:
      specific ??
      (onKeyword
        ? (outer?.body.description ?? own?.description)
        : (own?.description ?? outer?.body.description)),
    question,
  };
}

function bodyAt(view: FileView, blocks: readonly Block[]): BodySchema | undefined {
  const lookup = bodySchemaAt(view, blocks);
  return lookup.status === "unavailable" ? undefined : lookup.body;
}

/** A description that a module's author wrote is text, not Markdown. */
function asText(description: string | undefined): string | undefined {
  return description && escapeMarkdown(description);
}
