import { type Expression, parseTemplate, type TemplatePart, type Value, values } from "@chant/hcl";
import { TENTATIVE } from "../../scope/instances.js";
import { entriesOf, itemsOf } from "../../terragrunt/partial.js";
import { ViewBlock } from "../view-block.js";
import { type Named, namedAt, originOf, type Site, siteIn, valueAt } from "./aws-origin.js";
import { plain, settingsOf, texts } from "./aws-settings.js";

/** A statement that is known to allow, with no condition. Its lists hold only what is known. */
export interface Grant {
  readonly actions: readonly string[];
  readonly resources: readonly string[];
  readonly principals: readonly string[];
  readonly hasSid: boolean;
}

/** Stands in a template for what is not known. It is valid within a JSON string, and nowhere else. */
const GAP = "\ufffd";
const MAX_DEPTH = 8;

/** What the policy at a site allows outright, as far as that is known. */
export function grantsAt(start: Site, depth = 0): Grant[] {
  if (depth > MAX_DEPTH) return [];
  const whole = valueAt(start);
  if (whole.kind !== "unknown") return grantsIn(whole);
  const site = originOf(start);
  const { node } = site;
  if (node.kind === "template") return grantsInText(draft(site, node.parts));
  if (node.kind === "call") {
    const [first, second] = node.args;
    if (node.name === "jsonencode" && first) return grantsOfDocument(valueAt(site, first));
    return node.name === "templatefile" && first && second ? grantsInText(draftFile(site, node, second)) : [];
  }
  const named = namedAt(site);
  const isDocument =
    named?.resource.type === "aws_iam_policy_document" && /json$/.test(named.attribute ?? "");
  return named && isDocument ? grantsOfSource(named, depth) : [];
}

/** The same for a policy whose text is known. */
export function grantsIn(policy: Value | undefined): Grant[] {
  return policy?.kind === "string" ? grantsInText(policy.value) : [];
}

function grantsInText(text: string): Grant[] {
  try {
    return grantsOfDocument(valueOfJson(JSON.parse(text), 0));
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

function valueOfJson(json: unknown, depth: number): Value {
  if (typeof json === "string") return values.string(json);
  if (typeof json !== "object" || json === null || depth > MAX_DEPTH) return values.unknown("it is not read");
  if (Array.isArray(json)) return values.tuple(json.map((item) => valueOfJson(item, depth + 1)));
  return values.object(Object.entries(json).map(([key, item]) => [key, valueOfJson(item, depth + 1)]));
}

function grantsOfDocument(document: Value): Grant[] {
  return itemsOf(entriesOf(document).get("Statement")).flatMap((statement) => {
    if (!("entries" in statement)) return [];
    const { entries } = statement;
    const condition = entries.get("Condition");
    const unconditional = !condition || ("entries" in condition && condition.entries.size === 0);
    if (plain(entries.get("Effect")) !== "Allow" || !unconditional) return [];
    const principal = entries.get("Principal");
    return {
      actions: texts(entries.get("Action")),
      resources: texts(entries.get("Resource")),
      principals: texts(entriesOf(principal).get("AWS") ?? principal),
      hasSid: entries.has("Sid"),
    };
  });
}

function grantsOfSource({ scope, resource, instance }: Named, depth: number): Grant[] {
  if (!instance || instance.unknown !== undefined) return [];
  const block = new ViewBlock(scope, resource, resource.body, instance.bindings, false);
  const settings = settingsOf(block);
  const own = settings.nested("statement").flatMap((statement): Grant[] => {
    const effect = statement.get("effect");
    if ((effect && plain(effect) !== "Allow") || statement.mayHave("condition")) return [];
    const anyone = statement
      .nested("principals")
      .filter((each) => /^(?:\*|AWS)$/.test(plain(each.get("type")) ?? ""));
    return [
      {
        actions: texts(statement.get("actions")),
        resources: texts(statement.get("resources")),
        principals: anyone.flatMap((each) => texts(each.get("identifiers"))),
        hasSid: statement.get("sid") !== undefined,
      },
    ];
  });
  const merged = (name: string): Grant[] => {
    const written = siteIn(block, name);
    const list = written && originOf(written);
    if (list?.node.kind !== "tuple") return itemsOf(settings.get(name)).flatMap(grantsIn);
    return list.node.items.flatMap((node) => grantsAt({ ...list, node }, depth + 1));
  };
  // A later statement replaces an earlier one of the same id.
  const lasting = (grants: Grant[], replaceable: boolean): Grant[] =>
    grants.filter(({ hasSid }) => !(hasSid && replaceable));
  const sids = settings.nested("statement").some((statement) => statement.get("sid") !== undefined);
  const overrides = itemsOf(settings.get("override_policy_documents")).length;
  return [
    ...lasting([...lasting(merged("source_policy_documents"), sids), ...own], overrides > 0),
    ...lasting(merged("override_policy_documents"), overrides > 1),
  ];
}

/** A template's text with a gap for each unknown part. */
function draft(site: Site, parts: readonly TemplatePart[]): string {
  const text = (part: TemplatePart): string => {
    if (part.kind === "text") return part.value;
    if (part.kind === "interpolation") {
      const { expression } = part;
      const encoded = expression.kind === "call" && expression.name === "jsonencode";
      return plain(valueAt(site, expression)) ?? (encoded ? `"${GAP}"` : GAP);
    }
    const condition = part.kind === "template-if" ? plain(valueAt(site, part.condition)) : undefined;
    if (part.kind === "template-if" && condition !== undefined)
      return draft(site, condition === "true" ? part.whenTrue : part.whenFalse);
    return plain(valueAt(site, { kind: "template", parts: [part], start: part.start, end: part.end })) ?? GAP;
  };
  return parts.map(text).join("");
}

function draftFile(site: Site, call: Extract<Expression, { kind: "call" }>, variables: Expression): string {
  const text = plain(valueAt(site, { ...call, name: "file", args: call.args.slice(0, 1) }));
  const given = valueAt(site, variables);
  if (text === undefined || !("entries" in given)) return "";
  const { expression, diagnostics } = parseTemplate(text);
  if (diagnostics.length > 0 || expression.kind !== "template") return "";
  // The spans of the template are not in this file, so its problems must not be reported here.
  const bindings = new Map([...entriesOf(given), [TENTATIVE, values.unknown("it is a draft")]]);
  return draft({ ...site, bindings }, expression.parts);
}
