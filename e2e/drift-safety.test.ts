import { expect, test } from "vitest";
import { drift, plainState } from "./drift.fixture.js";
import { tempProject } from "./harness.js";

test("--read state hides a key that only a sensitive variable shows to be secret", async () => {
  const project = tempProject({
    "main.tf": `variable "v" { sensitive = true }
resource "terraform_data" "a" { for_each = toset([nonsensitive(var.v)]) }
`,
    "terraform.tfvars": 'v = "plumtreecanary"\n',
    "terraform.tfstate": plainState().replace('"schema_version"', '"index_key":"plumtreecanary",$&'),
  });
  const result = await drift(project, ["--read", "state"], {});
  expect(result.unit(".").resources).toMatchObject([{ address: 'terraform_data.a["(sensitive)"]' }]);
});
