import {
  catalogSchema,
  diagnosisSchema,
  publishSchemas,
  releaseSchema,
  servingSchema,
} from "@chant/registry/internal";
import type { ZodType } from "zod";
import { registryDocsSchema } from "./registry-docs-schema.js";

/** The shape of each document of `chant registry`, by its name in `chant schema`. */
export const registrySchemas: Readonly<Record<string, ZodType>> = {
  "registry-docs": registryDocsSchema,
  ...publishSchemas,
  "registry-catalog": catalogSchema,
  "registry-release": releaseSchema,
  "registry-doctor": diagnosisSchema,
  "registry-serve": servingSchema,
};
