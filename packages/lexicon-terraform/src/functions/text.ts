import type { HclFunction } from "@chant/hcl";
import { pathFunctions } from "./paths.js";
import { regexFunctions } from "./regex.js";
import { stringFunctions } from "./strings.js";

/** The pure functions that read or make text. */
export const textFunctions: Readonly<Record<string, HclFunction>> = {
  ...stringFunctions,
  ...regexFunctions,
  ...pathFunctions,
};
