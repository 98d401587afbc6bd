import * as z from "zod";

const flag = z.literal(true).optional();
const path = z.array(z.union([z.string(), z.int()]));
const values = z.array(z.object({ path, digest: z.string(), keyed: flag })).optional();
const digests = z.record(z.string(), z.string()).optional();

/** Checks a `PlanShape`. Go on with the data that was checked: parsing drops a key named `__proto__`. */
export const planShapeSchema = z.object({
  member: z.string().min(1).describe("The unit's id."),
  entries: z.array(
    z.object({
      logicalId: z.string().min(1).describe("The address, with #KEY for a deposed object."),
      action: z.enum([
        "create",
        "update",
        "replace",
        "delete",
        "forget",
        "import",
        "move",
        "read",
        "unknown",
      ]),
      replacement: z.enum(["true", "conditional", "false"]).optional(),
      order: z.enum(["create-first", "delete-first"]).optional(),
      broken: flag,
      type: z.string().optional(),
      properties: z.array(z.string()).describe("The top-level attributes that differ."),
      unknown: z.array(z.string()).describe("Those that are not wholly known until apply."),
      paths: z.array(z.object({ path, unknown: flag, sensitivityOnly: flag })),
      deposedOf: z.string().optional(),
      imported: flag,
      movedFrom: z.string().optional(),
      fromUnknownInput: flag,
      values,
    }),
  ),
  outputs: z.array(
    z.object({
      name: z.string(),
      action: z.enum(["create", "update", "delete", "unknown"]),
      unknown: flag,
      sensitive: flag,
      fromUnknownInput: flag,
      values,
    }),
  ),
  unknownInputs: z.array(z.string()).describe("The inputs that the plan was made without, as UNIT.OUTPUT."),
  knownInputs: digests,
  bindings: digests,
});
