import {
  type Attribute,
  type Block,
  type CallExpression,
  childrenOf,
  type Expression,
  referencesIn,
  type Span,
} from "@chant/hcl";
import { iteratorOf } from "../../module/merge.js";
import { functionAt, functionsOf } from "../../schema/members.js";
import { providerSourceOf } from "../../schema/resolve.js";
import type { FileView } from "../view.js";
import type { Findings } from "./findings.js";
import { ReferenceCheck } from "./references.js";
import type { Surroundings } from "./surroundings.js";

/** The top-level blocks whose expressions see the module's names. */
const EVALUATED: ReadonlySet<string> = new Set(
  "resource data ephemeral module provider locals output variable check import".split(" "),
);

/** Arguments that look like references, but are addresses, types or keywords. */
const NOT_EVALUATED =
  /^(?:(?:resource|data|ephemeral|check\.data|import)\.provider|module\.providers|import\.to|output\.type|variable\.[^.]+|.*\.lifecycle\.(?:ignore_changes|action_trigger\..*)|.*\.provisioner\.(?:when|on_failure)|.*\.dynamic\.iterator)$/;

/** Checks the references and calls of a file. */
export function checkExpressions(view: FileView, around: Surroundings, findings: Findings): void {
  const references = new ReferenceCheck(view, around, findings);

  const inAttribute = (
    blocks: readonly Block[],
    attribute: Attribute,
    iterators: readonly string[],
  ): void => {
    const { value } = attribute;
    // Without a schema, JSON does not tell a nested block, with its comments and iterators, from an object.
    if (view.json && /"(?:dynamic|\/\/)"/.test(view.file.text.slice(value.start, value.end))) return;
    const guarded: Span[] = [];
    const skipped: Span[] = [];
    const visit = (node: Expression): void => {
      if (node.kind === "call") {
        if (/^(?:core::)?(?:try|can)$/.test(node.name)) guarded.push(node);
        if (node.name === "convert") skipped.push(...node.args.slice(1));
        checkCall(view, node, findings);
      }
      if (!skipped.includes(node))
        childrenOf(node)
          .filter((child) => !skipped.includes(child))
          .forEach(visit);
    };
    visit(value);
    for (const reference of referencesIn(value)) {
      const holds = ({ start, end }: Span): boolean => start <= reference.start && reference.end <= end;
      if (iterators.includes(reference.root) || skipped.some(holds)) continue;
      references.check(reference, { blocks, attribute, guarded: guarded.some(holds) });
    }
  };

  const inBlock = (outer: readonly Block[], block: Block, iterators: readonly string[]): void => {
    const blocks = [...outer, block];
    const path = blocks.map(({ type }) => type).join(".");
    const inner = block.type === "dynamic" ? [...iterators, iteratorOf(block)] : iterators;
    for (const attribute of block.body.attributes) {
      if (findings.full || NOT_EVALUATED.test(`${path}.${attribute.name}`)) continue;
      inAttribute(blocks, attribute, attribute.name === "for_each" ? iterators : inner);
    }
    for (const each of block.body.blocks) inBlock(blocks, each, inner);
  };

  for (const block of view.syntax.body.blocks) if (EVALUATED.has(block.type)) inBlock([], block, []);
}

function checkCall(
  view: FileView,
  { name, nameSpan, args, expandLast }: CallExpression,
  findings: Findings,
): void {
  const found = functionAt(view, name) ?? functionAt(view, name.replace(/^core::/, ""));
  const [namespace, localName = ""] = name.split("::");
  if (namespace === "provider") {
    // OpenTofu lets a configured provider add functions that its schema does not list.
    const listed = view.module.complete && view.providers.of(providerSourceOf(view.module, localName))?.exact;
    if (!listed || (!found && view.engine === "opentofu")) return;
  }
  if (!found) {
    findings.unknown(nameSpan, name, functionsOf(view).keys(), {
      code: "unknown-function",
      message: `There is no function "${name}".`,
      hint: "Check the name, and the engine that the root uses.",
    });
    return;
  }
  const wanted = found.parameters.length;
  if (expandLast || args.length === wanted || (args.length > wanted && found.variadic)) return;
  findings.add(nameSpan, {
    code: "wrong-argument-count",
    message: `"${name}" takes ${found.variadic ? "at least " : ""}${wanted} argument${wanted === 1 ? "" : "s"}, but has ${args.length}.`,
    hint: `Write ${name}(${found.parameters.map((each) => each.name).join(", ")}${found.variadic ? ", …" : ""}).`,
  });
}
