import { describe, expect, it } from "vitest";
import { itemsAt, labelsAt } from "../completion/completion.fixture.js";
import { editorOf } from "../editor.fixture.js";
import { wrongKeyDiagnostics } from "./index.js";

const NETWORK = {
  "network.tf": `resource "aws_vpc" "main" {}
resource "aws_iam_role" "app" {}
resource "aws_s3_bucket" "logs" {}
resource "aws_subnet" "db" {}
resource "aws_subnet" "web" {}
resource "aws_subnet" "spare" { count = 2 }
module "net" {
  source = "./net"
  given  = aws_subnet.db.id
  other  = aws_vpc.main.id
}
locals {
  chosen = try(aws_subnet.spare[0].id, null)
  vpc    = aws_vpc.main.id
  loop   = local.loop
}`,
  "net/main.tf": `variable "given" {}
variable "other" {}
resource "aws_subnet" "all" { for_each = {} }
output "private" { value = [for s in aws_subnet.all : s.id] }
output "arns" { value = values(aws_subnet.all)[*].arn }`,
};
const block = (body: string, type = "aws_instance"): string => `resource "${type}" "web" {\n  ${body}\n}\n`;

describe("suggestions", () => {
  it("puts the subnet with the likest name first, then what is traced to one", () => {
    expect(labelsAt(block("subnet_id = ‸"), NETWORK).slice(0, 5)).toEqual([
      "aws_subnet.web.id",
      "aws_subnet.db.id",
      "aws_subnet.spare[0].id",
      "local.chosen",
      "module.net.private[0]",
    ]);
  });

  it("fits a list", () => {
    const inserts = itemsAt(block("subnet_ids = ‸"), NETWORK).map((item) => item.insert);
    expect(inserts.slice(0, 2)).toEqual(["[aws_subnet.web.id]", "aws_subnet.spare[*].id"]);
    expect(inserts).toContain("module.net.private");
    expect(itemsAt(block("subnet_ids = [‸"), NETWORK)[0]?.insert).toBe("aws_subnet.web.id");
  });

  it("keeps the order after a dot", () => {
    expect(labelsAt(block("subnet_id = aws_subnet.‸"), NETWORK)[0]).toBe("web");
    expect(labelsAt(block("subnet_id = aws_subnet.db.‸"), NETWORK)[0]).toBe("id");
  });

  it("traces a variable to what its callers pass", () => {
    const labels = labelsAt("", { ...NETWORK, "net/use.tf": block("subnet_id = ‸") });
    expect(labels).toContain("var.given");
    expect(labels).not.toContain("var.other");
  });

  it("goes by the name of a variable that cannot be traced", () => {
    const text = `variable "web_subnet_ids" {}\nvariable "vpc_id" {}\n${block("subnet_id = ‸")}`;
    expect(labelsAt(text).filter((label) => label.startsWith("var."))).toEqual(["var.web_subnet_ids[0]"]);
  });

  it.each([
    ["azurerm_subnet", "resource_group_name", "azurerm_resource_group", "name"],
    ["azurerm_virtual_network_peering", "remote_virtual_network_id", "azurerm_virtual_network", "id"],
    ["google_compute_subnetwork", "network", "google_compute_network", "id"],
  ])("goes by names for %s.%s", (owner, argument, type, attribute) => {
    const text = `resource "${type}" "x" {}\n${block(`${argument} = ‸`, owner)}`;
    expect(labelsAt(text)[0]).toBe(`${type}.x.${attribute}`);
  });
});

describe("wrongKeyDiagnostics", () => {
  const warnings = (body: string, type?: string): ReturnType<typeof wrongKeyDiagnostics> =>
    wrongKeyDiagnostics(editorOf({ ...NETWORK, "main.tf": block(body, type) }).viewOf("main.tf"));

  it.each([
    "subnet_id = aws_vpc.main.id",
    "subnet_id = aws_subnet.db.arn",
    "subnet_id = local.vpc",
    "subnet_ids = [aws_subnet.db.id, aws_vpc.main.id]",
    "vpc_security_group_ids = module.net.private",
    "role_arn = aws_iam_role.app.name",
  ])("warns at %s", (body) => {
    expect(warnings(body)).toMatchObject([{ code: "wrong-key", severity: "warning", line: 2 }]);
  });

  it.each([
    ["subnet_id = local.chosen"],
    ["subnet_id = local.loop"],
    ["vpc_id = aws_subnet.db.vpc_id"],
    ["bucket = aws_s3_bucket.logs.arn"],
    ["role = aws_iam_role.app.id", "aws_iam_role_policy"],
    ["role = aws_s3_bucket.logs.id", "aws_iam_role_policy"],
    ["subnet_id = aws_vpc.main.id", "other_thing"],
  ])("accepts %s", (body, type = undefined) => {
    expect(warnings(body, type)).toEqual([]);
  });
});
