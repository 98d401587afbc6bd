import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editorOf } from "../editor.fixture.js";
import { itemsAt, labelsAt, PROVIDERS } from "./completion.fixture.js";
import { completions, signature } from "./index.js";

const BASE = {
  "base.tf": `provider "aws" {}
provider "aws" { alias = "west" }
variable "size" { type = object({ cpu = number, disks = optional(list(object({ gb = number }))) }) }
locals { zones = { a = "one", "b c" = "two" } }
resource "aws_vpc" "main" {}
module "net" { source = "./modules/net" }
`,
  "modules/net/main.tf": `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.peer] }
  }
}
variable "label" { default = "" }
variable "spec" { type = object({ cidr = string }) }
output "name" { value = "net" }
`,
};
const instance = (body: string): string => `resource "aws_instance" "web" {\n  ${body}\n}\n`;
const call = (body: string): string => `module "m" {\n  source = "./modules/net"\n  ${body}\n}\n`;
const local = (value: string): string => `locals {\n  x = ${value}\n}\n`;

describe("completions", () => {
  it.each([
    ["reso‸", "resource"],
    ["\ufeffreso‸", "resource"],
    ['resource "aws_ins‸', "aws_instance"],
    ['resource "aws_ins‸" "x" {\n}', "aws_instance"],
    ["data aws‸", "aws_ami"],
    ['terraform {\n  backend "s3‸" {}\n}', "s3"],
    ['terraform {\n  backend "s3" {\n    buck‸\n  }\n}', "bucket"],
    [instance("‸"), "type"],
    [instance("‸").replaceAll("\n", "\r\n"), "type"],
    ['resource "aws_instance" "web" {\n  ‸', "type"],
    [instance('subnet_id = ""\n  subnet_id‸'), "subnet_ids"],
    [instance("disk {\n    ‸\n  }"), "size"],
    [instance('dynamic "‸" {}'), "disk"],
    [
      instance('dynamic "disk" {\n    for_each = [1]\n    content {\n      size = disk.v‸\n    }\n  }'),
      "value",
    ],
    [instance("monitoring = ‸"), "true"],
    [instance("provider = aws.‸"), "west"],
    [instance("count = 2\n  type = count.‸"), "index"],
    [instance("for_each = local.zones\n  type = each.‸"), "key"],
    [instance('provisioner "local-exec" {\n    command = self.ar‸\n  }'), "arn"],
    [instance("depends_on = [aws_vpc.main, ‸]"), "module.net"],
    [instance("depends_on = [module.‸]"), "net"],
    [instance("lifecycle {\n    ignore_changes = [mon‸]\n  }"), "monitoring"],
    [instance("lifecycle {\n    ignore_changes = [disk[0].‸]\n  }"), "size"],
    [instance("lifecycle {\n    replace_triggered_by = [aws_vpc.main.ar‸]\n  }"), "arn"],
    [`${instance("count = 2")}${local("aws_instance.web.ar‸")}`, "[0].arn"],
    [call("‸"), "spec"],
    [call("spec = { ‸ }"), "cidr"],
    [call("providers = { aws.‸ }"), "peer"],
    [call("providers = { aws.peer = aws.‸ }"), "west"],
    ['module "m" {\n  source = "./modules/‸"\n}', "./modules/net"],
    [local("module.net.‸"), "name"],
    [local("var.‸"), "size"],
    [local("var.size.disks[0].‸"), "gb"],
    [local("var.size.disks[*].‸"), "gb"],
    [local('"😀 ${aws_vpc.main.ar‸}"'), "arn"],
    [local('"${var.‸'), "size"],
    [local("<<-T\n    a ${var.‸}\n  T"), "size"],
    [local("[for disk in var.size.disks : disk.‸]"), "gb"],
    [local("[for disk in var.size.disks : dis‸"), "disk"],
    [local('"%{ for disk in var.size.disks }${disk.‸}%{ endfor }"'), "gb"],
    [local("true ? 1 : uppe‸"), "upper"],
    [local("local.zones[‸]"), '"a"'],
    [local('local.zones["b‸"]'), "b c"],
    ['variable "v" {\n  type = list(str‸)\n}', "string"],
    ['variable "v" {\n  type = object({ a = opt‸ })\n}', "optional"],
    ['variable "v" {\n  type = map(object({ a = bool }))\n  default = { k = { ‸ } }\n}', "a"],
    ['data "terraform_remote_state" "s" {\n  backend = "gc‸"\n}', "gcs"],
    ['data "terraform_remote_state" "s" {\n  backend = "s3"\n  config = {\n    buck‸\n  }\n}', "bucket"],
  ])("in %j starts with %s", (text, first) => {
    expect(labelsAt(text, BASE)[0]).toBe(first);
  });

  it.each([
    "# reso‸",
    "locals {}‸",
    ...["sensitive", "ephemeral"].flatMap((flag) =>
      ["var.s.‸", "local.copy.‸", "[for x in var.s : x.‸]"].map(
        (typed) =>
          `variable "s" {\n  ${flag} = true\n  default = { a = { b = 1 } }\n}\nlocals { copy = var.s }\n${local(typed)}`,
      ),
    ),
    `variable "s" {\n  sensitive = true\n  default = { secret = 1 }\n}\n${local("var.s.‸")}`,
    "/* reso‸ */",
    "/* reso‸",
    'resource "aws_vpc" "‸" {}',
    local('"var.‸"'),
    local('"$${var.‸}"'),
    local("<<T\nvar.‸\nT"),
    local("1‸"),
    local("var.size ‸"),
    local("[for ‸]"),
    local("1 # var.‸"),
  ])("offers nothing in %j", (text) => {
    expect(labelsAt(text, BASE)).toEqual([]);
  });

  it("leaves out what is set or cannot be", () => {
    const labels = labelsAt(instance('type = "a"\n  count = 1\n  ‸\n  disk {}'), BASE);
    expect(labels).toContain("monitoring");
    expect(labels.filter((label) => ["type", "arn", "disk", "for_each"].includes(label))).toEqual([]);
  });

  it("writes required arguments into snippets", () => {
    expect(itemsAt(instance("disk‸"), BASE)[0]?.snippet).toBe("disk {\n\tsize = $1\n}");
    expect(itemsAt('resource "aws_inst‸"', BASE)[0]).toMatchObject({
      snippet: 'aws_instance" "${1:name}" {\n\ttype = $2\n}',
      range: { start: 10, end: 19 },
    });
    expect(itemsAt(instance("dyn‸"), BASE)[0]?.snippet).toContain("\tcontent {");
    expect(itemsAt(instance("mon‸ = true"), BASE)[0]).not.toHaveProperty("snippet");
  });

  it("completes files of variables, with no references", () => {
    const at = (text: string): string[] => labelsAt("", { ...BASE, "terraform.tfvars": text });
    expect(at("‸")).toEqual(["size"]);
    expect(at("size = {\n  ‸\n  cpu = 1\n}")).toEqual(["disks"]);
    expect(at("size = { disks = [{ ‸ }] }")).toEqual(["gb"]);
    expect(at("size = { cpu = va‸ }")).toEqual([]);
  });

  it("shows values, and brackets a key that is no name", () => {
    const items = itemsAt(local("local.zones.‸"), BASE);
    expect(items[0]?.detail).toContain('"one"');
    expect(items[1]?.insert).toBe('["b c"]');
  });

  it("offers the outputs of another root", () => {
    const backend = 'bucket = "b"\nkey = "net"\nregion = "r"';
    const labels = labelsAt("", {
      "net/main.tf": `terraform {\nbackend "s3" {\n${backend}\n}\n}\noutput "vpc" { value = 1 }`,
      "app/main.tf": `data "terraform_remote_state" "net" {\nbackend = "s3"\nconfig = {\n${backend}\n}\n}\n${local("data.terraform_remote_state.net.outputs.‸")}`,
    });
    expect(labels).toEqual(["vpc"]);
  });

  it("cuts a long list, and says so", () => {
    const { view, offset } = editorOf({ "main.tf": 'resource "aws_‸' }, { providers: PROVIDERS });
    const { items, incomplete } = completions(view, offset);
    expect([items.length, incomplete]).toEqual([250, true]);
  });

  it("stays on the cursor's line at any offset of a truncated file", () => {
    const whole = [
      BASE["base.tf"],
      instance(
        'subnet_ids = [for k, v in local.zones : "${v}😀"] # c\r\n  disk { size = max(1, var.size["cpu"]) }',
      ),
      local("<<-T\n  %{ if true }${aws_vpc.main.*.id}%{ endif }\n  T\n  /* c */ y = local.x.constructor"),
    ].join("");
    const editor = editorOf({ ...BASE, "base.tf": "" }, { providers: PROVIDERS });
    const check = (length: number, offsets: number[]): void => {
      const text = whole.slice(0, length);
      editor.edit("base.tf", text);
      const view = editor.viewOf("base.tf");
      for (const offset of [length, ...offsets.map((each) => each % (length + 1))]) {
        const wrong = completions(view, offset).items.filter(
          ({ range: { start, end } }) =>
            start < 0 ||
            start > offset ||
            end < offset ||
            end > length ||
            text.slice(start, end).includes("\n"),
        );
        expect(wrong).toEqual([]);
        expect(signature(view, offset)?.active ?? 0).toBeGreaterThanOrEqual(0);
      }
    };
    const offsets = fc.array(fc.nat(whole.length), { minLength: 5 });
    fc.assert(fc.property(fc.nat(whole.length), offsets, check), { seed: 6, numRuns: 300 });
  });
});

describe("signature", () => {
  const at = (value: string): string | undefined => {
    const { view, offset } = editorOf({ "main.tf": local(value) });
    const found = signature(view, offset);
    return found && `${found.label.split("(")[0]} ${found.active}`;
  };

  it.each([
    ["join(‸", "join 0"],
    ['join(",", [1, 2, ‸])', "join 1"],
    ['replace("a,‸", "b")', "replace 0"],
    ['replace(upper("a"), lower(‸))', "lower 0"],
    ['replace(\n    upper("a"),\n    "b", ‸\n  )', "replace 2"],
    ['format("", 1, 2, 3‸)', "format 1"],
    ['upper("a")‸', undefined],
    ["nothing(‸)", undefined],
  ])("in %j is %s", (value, expected) => {
    expect(at(value)).toBe(expected);
  });
});
