import { type EvalContext, FunctionError, types, type Value, values } from "@chant/hcl";
import { isAlias, isMap, isPair, isScalar, isSeq, type Pair, parseAllDocuments, type Scalar } from "yaml";
import { checkDepth } from "./json.js";
import { chargeItems, type FunctionTable, ofStrings } from "./text-signature.js";
import { encodeYaml } from "./yaml-encode.js";
import { resolveScalar } from "./yaml-scalar.js";

function wrong(text: string, offset: number, problem: string): FunctionError {
  return new FunctionError(
    `Line ${text.slice(0, offset).split("\n").length} of the YAML text ${problem}.`,
    0,
  );
}

function tagOf(node: { tag?: string }): string {
  return node.tag?.replace("tag:yaml.org,2002:", "") ?? "";
}

function readScalar(text: string, node: Scalar, inFlow: boolean): Value {
  const source = node.source ?? String(node.value ?? "");
  const [start = 0, end = 0] = node.range ?? [];
  // YAML 1.2 allows these two, and the engines' reader does not.
  if (inFlow && node.type === "PLAIN" && /^:|\?/.test(source))
    throw wrong(text, start, "needs quotes around a value");
  if (node.type === "QUOTE_DOUBLE" && text.slice(start, end).match(/\\./g)?.includes("\\/")) {
    throw wrong(text, start, "escapes a slash");
  }
  if (node.type?.startsWith("QUOTE")) return resolveScalar(source, "quoted", tagOf(node));
  if (!node.type?.startsWith("BLOCK")) return resolveScalar(source, "plain", tagOf(node));
  // The library ends a block with a line break even where the text ends without one.
  const cutShort = end >= text.length && text.slice(text.lastIndexOf("\n") + 1).trim() !== "";
  return resolveScalar(cutShort ? source.replace(/\n$/, "") : source, "block", tagOf(node));
}

function readTree(context: EvalContext, text: string, root: unknown): Value {
  const anchors = new Map<string, Value | undefined>();
  const mapping = (pairs: readonly Pair[], depth: number, inFlow: boolean): Value => {
    const entries = new Map<string, Value>();
    for (const pair of pairs) {
      const [key, value] = [read(pair.key, depth, inFlow), read(pair.value, depth, inFlow)];
      const at = isScalar(pair.key) ? (pair.key.range?.[0] ?? 0) : undefined;
      const refuse = (problem: string): FunctionError =>
        at === undefined ? new FunctionError(`The YAML text ${problem}.`, 0) : wrong(text, at, problem);
      if (!("value" in key)) throw refuse("has a key that is not a string");
      if (key.value !== "<<") entries.set(key.value.toString(), value);
      else if ("entries" in value) {
        chargeItems(context, value.entries.size);
        for (const [name, merged] of value.entries) entries.set(name, merged);
      } else throw refuse("merges something other than one mapping");
    }
    return values.object(entries);
  };
  const read = (node: unknown, depth: number, inFlow: boolean): Value => {
    checkDepth(depth);
    if (isPair(node)) return mapping([node], depth + 1, inFlow);
    if (isAlias(node)) {
      const value = anchors.get(node.source);
      if (!value) throw wrong(text, node.range?.[0] ?? 0, "has an alias of no finished anchor");
      return value;
    }
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return values.null(types.any);
    if (node.anchor) anchors.set(node.anchor, undefined);
    let value: Value;
    if (isScalar(node)) value = readScalar(text, node, inFlow);
    else if (!["", isMap(node) ? "map" : "seq"].includes(tagOf(node))) {
      throw wrong(text, node.range?.[0] ?? 0, "has a tag that is not supported");
    } else if (isMap(node)) value = mapping(node.items, depth + 1, node.flow === true);
    else value = values.tuple(node.items.map((item) => read(item, depth + 1, node.flow === true)));
    if (node.anchor) {
      // Aliases share a value, so a short text can stand for a huge one.
      context.budget.admit(value);
      anchors.set(node.anchor, value);
    }
    return value;
  };
  return read(root, 0, false);
}

function decodeYaml(context: EvalContext, text: string): Value {
  chargeItems(context, text.length);
  const control = text.search(/[^\t\n\r -~\x85\xa0-\ufffd]/);
  if (control >= 0) throw wrong(text, control, "has a control character");
  const unsure = values.unknown("the YAML text bends the standard, and the engines may read it differently");
  if (/[\x85\u2028\u2029]|\r(?!\n)/.test(text)) return unsure;
  const [document, second] = parseAllDocuments(text, {
    schema: "failsafe",
    uniqueKeys: false,
    resolveKnownTags: false,
    prettyErrors: false,
  });
  if (!document) throw new FunctionError("The YAML text holds no document.", 0);
  // The engines let a comment touch the value before it.
  const error = document.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
  if (error) {
    // They also let brackets and quotes go on at any indentation.
    const unclosed =
      /^(Flow |Missing closing)/.test(error.message) && /[\]}"']/.test(text.slice(error.pos[0]));
    if (unclosed || (error.code === "BAD_DQ_ESCAPE" && text[error.pos[0] + 1] === "'")) return unsure;
    throw wrong(text, error.pos[0], `is not valid (${error.code.toLowerCase().replaceAll("_", " ")})`);
  }
  if (second) throw wrong(text, second.range[0], "starts a second document");
  if (document.directives.yaml.explicit && document.directives.yaml.version !== "1.1") {
    throw new FunctionError("A %YAML directive can only name version 1.1.", 0);
  }
  return readTree(context, text, document.contents);
}

/** `yamldecode` and `yamlencode`. */
export const yamlFunctions: FunctionTable = {
  yamldecode: ofStrings("Reads one YAML document as a value.", ["src"], types.any, decodeYaml),
  yamlencode: {
    description: "Writes a value as YAML.",
    parameters: [{ name: "value", type: types.any, allowNull: true }],
    returns: types.string,
    call: ([value = values.null(types.any)], context) => values.string(encodeYaml(value, context)),
  },
};
