import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import { ChantError, messageOf } from "../diagnostics/error.js";
import { LineIndex } from "../diagnostics/line-index.js";
import { isJsonObject } from "../json/json.js";
import type { ConfigFile } from "./config-file.js";

/** Parses a config. JSON is read as YAML too, which gives the place of each key. */
export function parseConfig(path: string, saved: string): ConfigFile {
  const text = saved.replace(/^\uFEFF/, "").replace(/\r(?!\n)/g, "\n");
  const lines = new LineIndex(text);
  const json = path.endsWith(".json");
  const fail = (message: string, offset: number): ChantError =>
    new ChantError({
      code: "syntax-config",
      message,
      hint: json
        ? "Check the quotes, commas and brackets here."
        : "Check the indentation, and quote values that hold a colon or start with *, & or !.",
      file: path,
      ...lines.position(offset),
    });

  const document = parseDocument(text, {
    prettyErrors: false,
    merge: true,
    schema: json ? "json" : "core",
    logLevel: "silent",
  });
  const space = noBreakSpace(document, text);
  if (space !== undefined) {
    throw new ChantError({
      code: "syntax-config",
      message: `${path} has a no-break space (U+00A0) where a plain space belongs.`,
      hint: "Type the space again. Text that is copied from a web page often has these.",
      file: path,
      ...lines.position(space),
    });
  }
  // An unknown tag is only a warning to the parser, but it would turn `!glob` into an empty string.
  const problem = document.errors[0] ?? document.warnings.find((each) => each.code === "TAG_RESOLVE_FAILED");
  if (problem) throw fail(`${path} is not valid: ${withoutSource(problem.message)}.`, problem.pos[0]);

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    throw fail(
      `${path} is not valid: ${withoutSource(messageOf(error))}.`,
      Math.max(0, text.search(/(?<=[\s[,])\*/)),
    );
  }
  if (!isJsonObject(data)) throw fail(`${path} must hold keys and values.`, 0);
  return { path, data, placeOf: (keys) => ({ file: path, ...lines.position(offsetOf(document, keys)) }) };
}

/** A no-break space in the indentation or after a key, which the parser takes for part of a bare word. */
function noBreakSpace(document: Document, text: string): number | undefined {
  if (!text.includes("\u00A0")) return undefined;
  const suspects = [...text.matchAll(/^[ -]*(?:\w[\w./-]*:)?\u00A0/gm)].map(
    (match) => match.index + match[0].length - 1,
  );
  let found: number | undefined;
  visit(document, {
    Scalar(_key, { type, range }) {
      if (type === "PLAIN" && range) found ??= suspects.find((at) => at >= range[0] && at < range[1]);
    },
  });
  return found;
}

/** The parser quotes the text that it stumbled on, which may be a secret under `env`. */
function withoutSource(message: string): string {
  return message.replace(/(: | ").*$/s, "").replace(/\.$/, "");
}

function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const named: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(named)) break;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}
