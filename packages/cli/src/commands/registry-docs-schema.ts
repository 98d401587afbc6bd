import { commandDocumentSchema, moduleDescriptionSchema } from "@chant/core/internal";
import * as z from "zod";

/** What `chant registry docs --json` prints. */
export const registryDocsSchema = commandDocumentSchema(
  z.object({
    dir: z.string(),
    ...moduleDescriptionSchema.shape,
    docs: z
      .object({ file: z.string(), status: z.enum(["current", "written", "stale", "left-alone"]) })
      .optional(),
  }),
);
