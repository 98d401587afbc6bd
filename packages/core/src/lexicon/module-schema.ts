import * as z from "zod";
import type { JsonValue } from "../json/json.js";
import type { ModuleDescription, TypeShape } from "./modules.js";

const name = z.string().min(1);

const shape: z.ZodType<TypeShape> = z.object({
  kind: name,
  get element() {
    return shape.optional();
  },
  get fields() {
    return z
      .array(
        z.object({
          name: z.string(),
          type: z.string(),
          shape,
          required: z.boolean(),
          default: z.string().optional(),
          description: z.string().optional(),
        }),
      )
      .optional();
  },
});

const requirement = z.object({
  name,
  source: z.string().optional(),
  version: z.string().optional(),
  aliases: z.array(z.string()).optional(),
});

const described = { description: z.string(), sensitive: z.boolean(), deprecated: z.string().optional() };

/** The shape of a `ModuleDescription`. */
export const moduleDescriptionSchema = z.object({
  summary: z.string(),
  inputs: z.array(
    z.object({
      name,
      type: z.string(),
      shape,
      required: z.boolean(),
      default: (z.unknown() as z.ZodType<JsonValue>).optional(),
      nullable: z.boolean().optional(),
      ...described,
    }),
  ),
  outputs: z.array(z.object({ name, ...described })),
  requirements: z.array(requirement),
  providers: z.array(requirement),
  resources: z.array(z.object({ kind: name, type: name, name })),
  calls: z.array(z.object({ name, source: z.string(), version: z.string().optional() })),
  readme: z.string().optional(),
  examples: z.array(z.object({ name, files: z.array(z.object({ path: name, text: z.string() })) })),
}) satisfies z.ZodType<ModuleDescription>;
