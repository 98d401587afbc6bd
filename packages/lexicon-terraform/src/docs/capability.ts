import type { ModulesCapability } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { packageContents } from "./contents.js";
import { describeModule } from "./describe.js";
import { listModules } from "./list.js";

/** What the registry learns about Terraform modules. */
export const modulesCapability: ModulesCapability<TerraformModel> = {
  list: listModules,
  describe: describeModule,
  contents: packageContents,
};
