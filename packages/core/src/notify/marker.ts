import type * as z from "zod";
import { ChantError } from "../diagnostics/error.js";

/** A first line that no reader sees. Its data cannot end the HTML comment or the line. */
export function markerOf(kind: string, data: object): string {
  const escaped = JSON.stringify({ schemaVersion: 1, ...data }).replace(
    /[^\w"{}[\]:,./ \\]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- chant:${kind} ${escaped} -->`;
}

/** Only the first line counts, since the rest may quote a user's text. */
export function readMarker<T>(kind: string, body: string, schema: z.ZodType<T>): T | undefined {
  const [, found, json = ""] = /^<!-- chant:(\w+) (.*) -->\r?(?:\n|$)/.exec(body) ?? [];
  const data = found === kind ? parsed(json) : undefined;
  // To pass over it would post a second comment or issue beside it.
  if (typeof data?.schemaVersion === "number" && data.schemaVersion > 1) {
    throw new ChantError({
      code: "marker-too-new",
      message: `A ${kind === "comment" ? "comment" : "drift issue"} on the forge has schemaVersion ${data.schemaVersion}, and this release of chant reads version 1.`,
      hint: "Upgrade chant.",
    });
  }
  return schema.safeParse(data).data;
}

function parsed(json: string): { readonly schemaVersion?: unknown } | null | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
