import * as z from "zod";
import english from "zod/v4/locales/en.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { nearest } from "../diagnostics/suggest.js";
import type { ConfigFile } from "./config-file.js";

type Problem = Omit<Diagnostic, "severity">;

/** Checks the part of the config at `keys`, and throws every problem in it with its place. */
export function checkConfig<T>(
  file: ConfigFile,
  keys: readonly string[],
  value: unknown,
  schema: z.ZodType<T>,
): T {
  // Messages are made here: a bundle leaves out zod's own.
  const result = schema.safeParse(value, { error: english().localeError });
  if (result.success) return result.data;
  throw new ChantError(
    ...result.error.issues.flatMap((issue): Problem[] => {
      const path = [...keys, ...issue.path];
      if (issue.code === "unrecognized_keys") {
        return issue.keys.map((key) => unknownKey(file, [...path, key], knownKeys(schema, issue.path)));
      }
      return [
        {
          code: "config-invalid",
          message: `${dotted(path)}: ${issue.message.replace(/^Invalid input: /, "").replace(/\.$/, "")}.`,
          hint: hintFor(issue),
          ...file.placeOf(path),
        },
      ];
    }),
  );
}

/** The error for a key that nothing reads. */
export function unknownKey(
  file: ConfigFile,
  path: readonly PropertyKey[],
  known: readonly string[],
): Problem {
  const meant = nearest(String(path.at(-1)), known);
  return {
    code: "config-unknown-key",
    message: `Unknown key "${dotted(path)}".`,
    hint: meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(", ") || "none"}.`,
    ...file.placeOf(path),
  };
}

function hintFor(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type" && issue.expected === "array") return "Write it as a list, in [ ].";
  if (issue.code === "invalid_type" && issue.expected === "string") return "Give it a value, in quotes.";
  return 'Correct the value. "chant schema config" describes every key.';
}

function dotted(path: readonly PropertyKey[]): string {
  return path
    .map((key, at) => (typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`))
    .join("");
}

function knownKeys(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  type Node = z.core.JSONSchema.BaseSchema;
  const choices = (node: unknown): Node[] =>
    typeof node === "object" && node !== null
      ? [node as Node, ...((node as Node).anyOf ?? (node as Node).oneOf ?? []).flatMap(choices)]
      : [];
  let nodes = choices(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  for (const key of path) {
    nodes = nodes.flatMap((node) =>
      choices(
        typeof key === "number" ? node.items : (node.properties?.[String(key)] ?? node.additionalProperties),
      ),
    );
  }
  return nodes.flatMap((node) => Object.keys(node.properties ?? {}));
}
