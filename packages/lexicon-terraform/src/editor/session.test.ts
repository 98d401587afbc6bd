import { describe, expect, it } from "vitest";
import { call } from "../root/project.fixture.js";
import { editorOf } from "./editor.fixture.js";
import type { FileView } from "./view.js";

const backend = (key: string): string =>
  `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${key}"\n  }\n}\n`;
const usesOf = (view: FileView): string[] =>
  view.uses().map(({ root, path }) => [root.id, ...path].join(" "));
const files = {
  "a/main.tf": call("../modules/app", "app"),
  "a/backend.tf": backend("a"),
  "a/env/prod.tfvars": "x = 1\n",
  "b/main.tf": backend("b") + call("../modules/net", "one") + call("../modules/net", "two"),
  "modules/app/main.tf": call("../net", "net"),
  "modules/net/main.tf": 'variable "cidr" {}\n',
  "examples/x/main.tf": call("../../modules/net"),
};

describe("a session", () => {
  it("knows every way to a module, and its callers among the examples too", () => {
    const { viewOf, session } = editorOf(files);
    expect(usesOf(viewOf("modules/net/main.tf"))).toEqual(["a app net", "b one", "b two"]);
    expect(session.callersOf("modules/net")).toEqual(["b", "examples/x", "modules/app"]);
    expect(viewOf("b/main.tf").calledModule("one")?.variables.has("cidr")).toBe(true);
    expect(viewOf("a/env/prod.tfvars").module.dir).toBe("a");
  });

  it("opens a root without reading another", () => {
    const { viewOf, reads } = editorOf(files, { cold: true });
    expect(usesOf(viewOf("a/main.tf"))).toEqual(["a"]);
    expect(reads).toEqual(["a/backend.tf", "a/main.tf"]);
  });

  it("reads one file after a keystroke, and keeps its indexes", () => {
    const { viewOf, edit, reads, session } = editorOf(files);
    viewOf("a/main.tf");
    const [roots, states] = [session.model.roots(), session.model.states()];
    reads.length = 0;
    edit("a/main.tf", `${files["a/main.tf"]}locals {\n  x = var.\n}\n`);
    expect(viewOf("a/main.tf").module.locals.has("x")).toBe(true);
    expect(reads).toEqual(["a/main.tf"]);
    expect(session.model.roots()).toBe(roots);
    expect(session.model.states()).toBe(states);
    edit("a/backend.tf", backend("moved"));
    expect(session.model.states()).not.toBe(states);
  });

  it("follows calls and folders as they come and go", () => {
    const { viewOf, edit, session } = editorOf(files);
    edit("b/main.tf", backend("b") + call("../lib/new", "later"));
    expect(usesOf(viewOf("modules/net/main.tf"))).toEqual(["a app net"]);
    edit("lib/new/main.tf", "");
    expect(usesOf(viewOf("lib/new/main.tf"))).toEqual(["b later"]);
    edit("b/main.tf", undefined);
    expect(session.model.roots().roots.map(({ id }) => id)).toEqual(["a", "lib/new"]);
    expect(session.callersOf("lib/new")).toEqual([]);
  });

  it("sees an edit through a link", () => {
    const { viewOf, edit } = editorOf({ "a/main.tf": "", "a/v.tf": { link: "../s/v.tf" }, "s/v.tf": "" });
    expect(viewOf("a/main.tf").module.variables.size).toBe(0);
    edit("s/v.tf", 'variable "v" {}');
    expect(viewOf("a/main.tf").module.variables.size).toBe(1);
  });

  it("reads a file that the root's engine skips as the other engine would", () => {
    const { viewOf, session } = editorOf({
      "x.tf": 'variable "tf" {}',
      "x.tofu": 'variable "tofu" {}',
      "n.md": "",
    });
    expect([...viewOf("x.tf").module.variables.keys()]).toEqual(["tf"]);
    expect([...viewOf("x.tofu").module.variables.keys()]).toEqual(["tofu"]);
    expect(session.view("n.md")).toBeUndefined();
  });
});
