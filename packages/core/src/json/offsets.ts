import { parse } from "lossless-json";
import { messageOf } from "../diagnostics/error.js";

/** Where text stops being JSON. The native parser does not always say. */
export function syntaxErrorOffset(text: string): number | undefined {
  try {
    parse(text, null, { onDuplicateKey: () => undefined });
    return undefined;
  } catch (error) {
    const found = /at position (\d+)$/.exec(messageOf(error));
    return found ? Math.min(Number(found[1]), text.length) : undefined;
  }
}

/** Where the value at a path starts in valid JSON. For a missing value, it is the nearest one around it. */
export function valueOffset(text: string, path: readonly PropertyKey[]): number {
  const at: (string | number)[] = [];
  let offset = 0;
  let isKey = false;
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]|[^\s"{}[\],:]+/g)) {
    const step = at.at(-1);
    if (token === "}" || token === "]") at.pop();
    else if (token === ",") {
      isKey = typeof step === "string";
      if (typeof step === "number") at[at.length - 1] = step + 1;
    } else if (isKey) {
      at[at.length - 1] = JSON.parse(token) as string;
      isKey = false;
    } else {
      if (at.length <= path.length && at.every((each, depth) => each === path[depth])) offset = index;
      isKey = token === "{";
      if (isKey || token === "[") at.push(isKey ? "" : 0);
    }
  }
  return offset;
}
