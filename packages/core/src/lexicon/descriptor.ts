import * as z from "zod";
// Using `z.core` as a value would bundle all of zod, with its locales.
import { toDotPath } from "zod/v4/core";
import english from "zod/v4/locales/en.js";
import { ChantError } from "../diagnostics/error.js";
import type { Lexicon } from "./lexicon.js";

/** Flags that every command has. */
const GLOBAL_FLAGS = ["binary", "format", "help", "json", "untrusted", "version"];

const hook = z.custom((value) => typeof value === "function", "expected a function");
const NAME_RULE = "expected lower-case letters, digits and dashes, with a letter first";
const name = z.string().regex(/^[a-z][a-z0-9-]*$/, NAME_RULE);

const flag = z.object({
  summary: z.string(),
  value: z.string().min(1).optional(),
  choices: z.array(z.string()).min(1).optional(),
  repeatable: z.boolean().optional(),
  required: z.boolean().optional(),
});

const command = z.object({
  summary: z.string(),
  example: z.string().optional(),
  args: z
    .array(
      z.object({
        name: z.string().regex(/^[A-Za-z][\w-]*(\.\.\.)?$/, "expected one word"),
        summary: z.string(),
        optional: z.boolean().optional(),
      }),
    )
    .refine(
      (args) => args.slice(0, -1).every((arg) => !arg.name.endsWith("...")),
      "only the last argument may repeat",
    )
    .refine(
      (args) => args.every((arg, at) => arg.optional || !args[at - 1]?.optional),
      "a required argument follows an optional one",
    )
    .optional(),
  flags: z
    .record(
      name.refine((key) => !GLOBAL_FLAGS.includes(key), "every command has this flag already"),
      flag.refine(
        (each) => each.value !== undefined || !(each.choices || each.repeatable),
        "choices and repeatable need a value",
      ),
    )
    .optional(),
  load: hook,
});

// Unknown keys pass: a later release may add a capability within the same apiVersion.
const descriptor = z.object({
  name,
  files: z.array(z.string().min(1)),
  model: hook,
  changes: hook.optional(),
  drift: hook.optional(),
  plans: hook.optional(),
  editor: hook.optional(),
  audit: hook.optional(),
  modules: hook.optional(),
  ci: hook.optional(),
  doctor: hook.optional(),
  commands: z
    .record(
      name.refine((key) => key !== "help", "this name is taken"),
      command,
    )
    .optional(),
});

/** Checks all of a descriptor that can be checked without loading a capability. */
export function checkDescriptor(specifier: string, value: unknown): Lexicon {
  const subject = `The lexicon "${specifier}"`;
  if (typeof value !== "object" || value === null || !("apiVersion" in value)) {
    throw new ChantError({
      code: "lexicon-invalid",
      message: `${subject} exports no lexicon.`,
      hint: "Its default export must be an object with apiVersion, name, files and model.",
    });
  }
  if (value.apiVersion !== 1) {
    const version = typeof value.apiVersion === "string" ? `"${value.apiVersion}"` : String(value.apiVersion);
    throw new ChantError({
      code: "lexicon-api-version",
      message: `${subject} has apiVersion ${version}, but this chant takes 1.`,
      hint: "Use releases of chant and of the lexicon that belong together.",
    });
  }
  const problem = problemIn(descriptor, value);
  if (problem === undefined) return value as Lexicon;
  throw new ChantError({
    code: "lexicon-invalid",
    message: `${subject} is malformed at ${problem}.`,
    hint: "This is a bug in the lexicon. The Lexicon type of @chant/core gives the shape.",
  });
}

/** The first way in which a value differs from a shape, with its place. It quotes no value. */
export function problemIn(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value, { error: english().localeError }).error?.issues[0];
  if (!issue) return undefined;
  const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
  return `${toDotPath(issue.path) || "the top"}: ${message.replace(/^Invalid input: /, "")}`;
}
