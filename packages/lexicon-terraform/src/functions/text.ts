import type { HclFunction } from "@chant/hcl";
import { charsetFunctions } from "./charsets.js";
import { cryptoFunctions } from "./crypto.js";
import { csvFunctions } from "./csv.js";
import { dateFunctions } from "./dates.js";
import { encodingFunctions } from "./encodings.js";
import { formatFunctions } from "./format.js";
import { jsonFunctions } from "./json.js";
import { networkFunctions } from "./networks.js";
import { pathFunctions } from "./paths.js";
import { regexFunctions } from "./regex.js";
import { stringFunctions } from "./strings.js";
import { tfvarsFunctions } from "./tfvars.js";
import { yamlFunctions } from "./yaml.js";

/** The pure functions that read or make text. */
export const textFunctions: Readonly<Record<string, HclFunction>> = {
  ...charsetFunctions,
  ...cryptoFunctions,
  ...csvFunctions,
  ...dateFunctions,
  ...encodingFunctions,
  ...formatFunctions,
  ...jsonFunctions,
  ...networkFunctions,
  ...pathFunctions,
  ...regexFunctions,
  ...stringFunctions,
  ...tfvarsFunctions,
  ...yamlFunctions,
};
