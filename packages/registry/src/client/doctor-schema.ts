import * as z from "zod";
import type { RegistryDiagnosis } from "./doctor.js";

/** The document of `chant registry doctor`. */
export const diagnosisSchema: z.ZodType<RegistryDiagnosis> = z.object({
  schemaVersion: z.literal(1),
  host: z.string(),
  checks: z.array(
    z.object({
      engine: z.enum(["tofu", "terraform"]),
      name: z.string(),
      status: z.enum(["ok", "warning", "error"]),
      message: z.string(),
      hint: z.string().exactOptional(),
    }),
  ),
});
