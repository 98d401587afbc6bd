import { expect, test } from "vitest";
import { modelOf } from "../root/project.fixture.js";
import { moduleNamed, surveyPins } from "./survey.js";
import type { Order } from "./survey-order.js";

const CALL = 'module "vpc" {\n  source = "acme/vpc/aws"\n  version = "1.0.0"\n}\n';
const STATE = 'terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "net.tfstate"\n  }\n}\n';
const READER = `terraform {
  backend "local" {}
}
variable "bucket" {}
data "terraform_remote_state" "net" {
  backend = "s3"
  config = { bucket = var.bucket, key = "net.tfstate" }
}
`;

function hints(net: string, dependsOn: Order[] = []): (string | undefined)[] {
  const model = modelOf({
    "net/main.tf": net,
    "old/main.tf": STATE.replace('"b"', '"c"'),
    "app/main.tf": READER + CALL,
  });
  const request = { module: moduleNamed("acme/vpc/aws"), from: "1.0.0", to: { version: "2.0.0" }, dependsOn };
  const { diagnostics } = surveyPins(model, request);
  return diagnostics.map((each) => each.hint);
}

test("a possible dependency between units that move is a warning until it is declared", () => {
  expect(hints(STATE + CALL)).toEqual(["If it does, add --depends-on app=net."]);
  expect(hints(STATE + CALL, [{ from: "app", to: "net" }])).toEqual([]);
});

test("one that cannot change the order is not", () => {
  expect(hints(STATE)).toEqual([]);
});
