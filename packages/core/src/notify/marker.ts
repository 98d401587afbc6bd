import type * as z from "zod";

/** A first line that no reader sees. Its data cannot end the HTML comment or the line. */
export function markerOf(kind: string, data: object): string {
  const escaped = JSON.stringify(data).replace(
    /[^\w"{}[\]:,./ \\]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- chant:${kind} ${escaped} -->`;
}

/** Only the first line counts, since the rest may quote a user's text. */
export function readMarker<T>(kind: string, body: string, schema: z.ZodType<T>): T | undefined {
  const [, found, json = ""] = /^<!-- chant:(\w+) (.*) -->\r?(?:\n|$)/.exec(body) ?? [];
  try {
    return found === kind ? schema.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}
