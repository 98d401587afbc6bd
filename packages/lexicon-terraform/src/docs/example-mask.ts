import { REDACTED, SecretSet } from "@chant/core";
import { type Attribute, type Body, childrenOf, type Expression, quoteString, type Span } from "@chant/hcl";
import { redactCredentials } from "../build/redaction.js";
import { PLAIN_WORD } from "../build/secret-flow.js";
import { isSecretName } from "../build/secret-types.js";
import { findSecrets } from "../build/secrets.js";
import { decodeModule, type ParsedFile } from "../module/decode.js";
import { nodesIn } from "../module/expressions.js";
import { isSensitive } from "../module/flags.js";
import { redactSource } from "../source/redact.js";
import { alone, type Reading } from "./reading.js";

interface Edit extends Span {
  readonly text: string;
}

/** The files of one example, with `REDACTED` for each literal that is a secret or feeds one. */
export function maskExample(
  reading: Reading,
  files: readonly ParsedFile[],
): { path: string; text: string }[] {
  const known = new SecretSet();
  const placeOf = (some: readonly ParsedFile[]): ReturnType<typeof alone> =>
    alone(decodeModule(".", reading.module.engine, some, []));
  const place = placeOf(files);
  // Each file is read alone too, for the blocks that override or repeat those of another.
  const flow = findSecrets([place, ...files.map((file) => placeOf([file]))], known);
  for (const { syntax } of files) {
    for (const { attribute, block } of attributesIn(syntax.body, "")) {
      const { name, value } = attribute;
      // An example mostly calls its module by a registry address, so any call may be the one.
      const input = block === "module" ? reading.module.variables.get(name) : undefined;
      if (value.kind !== "literal" && (isSecretName(name) || (input && isSensitive(input))))
        flow.mark({ place }, value, "unusual");
    }
  }

  return files.map((parsed) => {
    const { path, text } = parsed.file;
    const edits = editsOf(parsed, flow.hidden, known);
    let shown = "";
    let at = 0;
    for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (edit.start < at) continue;
      shown += text.slice(at, edit.start) + edit.text;
      at = edit.end;
    }
    return { path, text: reading.known.redactText(shown + text.slice(at)) };
  });
}

function editsOf({ file, syntax }: ParsedFile, hidden: ReadonlySet<Expression>, known: SecretSet): Edit[] {
  const json = file.path.endsWith(".json");
  const edits: Edit[] = [];
  const replace = ({ start, end }: Span, value: string): void => {
    // A heredoc's span may end with the line break that the next argument needs.
    const tail = /\r?\n$/.exec(file.text.slice(start, end))?.[0] ?? "";
    edits.push({ start, end, text: (json ? JSON.stringify(value) : quoteString(value)) + tail });
  };
  const revealing = (text: string): boolean =>
    redactCredentials(text) !== text || (!PLAIN_WORD.test(text) && known.holds(text));
  const isSecret = (node: Expression): boolean => {
    if (node.kind === "string") return node.value !== "" && (hidden.has(node) || revealing(node.value));
    if (node.kind !== "template") return node.kind === "number" && hidden.has(node);
    const texts = node.parts.flatMap((part) => (part.kind === "text" ? [part.value] : []));
    const written = file.text.slice(node.start, node.end);
    const literal = texts.length > 0 || node.parts.some((part) => part.kind !== "interpolation");
    // An edit cannot be placed inside a JSON string, whose escapes shift the spans.
    const inner = json && nodesIn(node).slice(1).some(isSecret);
    return inner || (literal && (hidden.has(node) || revealing(written)));
  };

  for (const { attribute, block } of attributesIn(syntax.body, "")) {
    const { name, value } = attribute;
    if (block === "module" && name === "source" && value.kind === "string") {
      if (redactSource(value.value) !== value.value) replace(value, redactSource(value.value));
    } else if (json && block === "variable" && name === "type") {
      if (nodesIn(value).some((node) => hidden.has(node) && isSecret(node)))
        replace(quoted(file.text, value), REDACTED);
    } else {
      const pending = [value];
      for (let node = pending.pop(); node; node = pending.pop()) {
        if (isSecret(node)) replace(node, REDACTED);
        else if (node.kind === "object") for (const item of node.items) pending.push(item.value);
        else if (!json || node.kind === "tuple") for (const child of childrenOf(node)) pending.push(child);
      }
    }
  }
  for (const { start, end, style } of syntax.comments) {
    const written = file.text.slice(start, end);
    const text = known.redactText(redactCredentials(written));
    const whole = text === REDACTED || (style === "block" && !text.endsWith("*/"));
    if (text !== written) edits.push({ start, end, text: whole ? `/* ${REDACTED} */` : text });
  }
  return edits;
}

/** The span of the JSON string that holds an expression. */
function quoted(text: string, span: Span): Span {
  if (text[span.start] === '"') return span;
  return { start: text.lastIndexOf('"', span.start), end: text.indexOf('"', span.end) + 1 };
}

function* attributesIn(body: Body, block: string): Generator<{ attribute: Attribute; block: string }> {
  for (const attribute of body.attributes) yield { attribute, block };
  for (const inner of body.blocks) yield* attributesIn(inner.body, inner.type);
}
