import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { checkout, cliPath, program } from "@chant/tools";
import { beforeAll, describe, expect, test } from "vitest";
import { cacheDir, run, tempProject } from "./harness.js";
import { awsRoot } from "./lsp-aws.fixture.js";

const nvim = await program("nvim");
const aws = await awsRoot({
  "variables.tf": 'variable "cidr" {\n  type = string\n}\n',
  "terraform.tfvars": 'cidr = "10.7.0.0/16"\n',
  "main.tf": `provider "aws" {}

resource "aws_vpc" "main" {
  tags = { Name = "🌍 \${var.cidr}" }
}

resource "aws_subnet" "web" {
vpc_id=aws_vpc.main.id
  colour = "red"

}

locals {
  spare = 1
}
`,
});

/** What a user would do, through Neovim's own client. It prints what the user would see. */
const SESSION = `
local seen = {}
local function await(what, condition)
  assert(vim.wait(60000, condition, 20), "Gave up waiting for " .. what)
end
local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\\n")
end
local function from(source)
  return vim.tbl_filter(function(each) return each.source == source end, vim.diagnostic.get(0))
end
local function go(pattern)
  vim.cmd("buffer main.tf")
  assert(vim.fn.search(pattern, "cw") > 0, pattern)
end

vim.cmd.edit("main.tf")
local main = vim.api.nvim_get_current_buf()
await("diagnostics", function() return #from("chant") > 0 end)
seen.diagnostics = from("chant")
local client = vim.lsp.get_clients({ name = "chant" })[1]

vim.api.nvim_win_set_cursor(0, { 10, 0 })
local at = vim.lsp.util.make_position_params(0, client.offset_encoding)
local list = client:request_sync("textDocument/completion", at, 60000, main).result
seen.completions = vim.tbl_map(function(item) return item.label end, list.items)

go([[var\\.\\zscidr]])
vim.lsp.buf.hover()
await("hover", function() return vim.b[main].lsp_floating_preview ~= nil end)
seen.hover = text(vim.api.nvim_win_get_buf(vim.b[main].lsp_floating_preview))

vim.lsp.buf.definition()
await("definition", function() return vim.api.nvim_get_current_buf() ~= main end)
seen.definition = vim.fn.expand("%:t") .. ": " .. vim.api.nvim_get_current_line()

go([[var\\.\\zscidr]])
vim.lsp.buf.rename("range")
await("rename", function() return text(main):find("var.range", 1, true) ~= nil end)

go("colour")
vim.cmd("normal! 2dd")
await("diagnostics to clear", function() return #from("chant") == 0 end)

go("spare")
local function unused()
  return vim.iter(from("chant audit")):any(function(each) return each.code == "unused-declaration" end)
end
await("a finding", unused)
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
await("the quick fix", function() return not text(main):find("spare") and not unused() end)
vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd("silent wall")

local function trusts(root)
  local params = {}
  vim.lsp.config.chant.before_init(params, { root_dir = root })
  return params.initializationOptions.trusted
end
seen.trusted = { trusts(vim.env.HOME .. "/work/a"), trusts(vim.env.HOME .. "/workshop"), trusts(nil) }
io.stdout:write(vim.json.encode(seen))
`;

describe.skipIf(!nvim || !aws)("Neovim, set up as the manual says", () => {
  let seen: Record<string, unknown>;
  beforeAll(async () => {
    const manual = readFileSync(join(checkout, "docs/editor.md"), "utf8");
    const home = tempProject({
      "init.lua": /^```lua\n(.*?)^```/ms.exec(manual)?.[1] ?? 'error("The manual has no Lua.")',
      "session.lua": SESSION,
      "bin/chant": '#!/bin/sh\nexec "$TEST_NODE" "$TEST_CLI" "$@"\n',
    });
    chmodSync(home.path("bin/chant"), 0o755);
    aws.git("init", "--quiet");
    const env = {
      CHANT_CACHE_DIR: cacheDir(aws.dir),
      ...Object.fromEntries(
        ["CONFIG", "DATA", "STATE", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, home.dir]),
      ),
      HOME: home.dir,
      PATH: [home.path("bin"), process.env.PATH].join(delimiter),
      TEST_NODE: process.execPath,
      TEST_CLI: cliPath(),
    };
    const args = [
      "--headless",
      "-n",
      "-i",
      "NONE",
      "-u",
      home.path("init.lua"),
      "-l",
      home.path("session.lua"),
    ];
    seen = (await run(nvim, args, { cwd: aws.dir, env })).json();
  });

  test("marks an argument that the AWS schema lacks", () => {
    expect(seen.diagnostics).toMatchObject([
      { lnum: 8, col: 2, end_col: 8, message: expect.stringContaining("colour") },
    ]);
  });

  test("completes arguments", () => expect(seen.completions).toContain("availability_zone_id"));

  test("shows a value on hover", () => expect(seen.hover).toContain("10.7.0.0/16"));

  test("jumps to a definition", () => expect(seen.definition).toBe('variables.tf: variable "cidr" {'));

  test("renames in every file, after an emoji too", () => {
    expect(aws.read("main.tf")).toContain('"🌍 ${var.range}"');
    expect(aws.read("variables.tf")).toContain('variable "range"');
    expect(aws.read("terraform.tfvars")).toBe('range = "10.7.0.0/16"\n');
  });

  test("formats", () => expect(aws.read("main.tf")).toContain("{\n  vpc_id = aws_vpc.main.id\n}\n"));

  test("applies a quick fix", () => expect(aws.read("main.tf")).not.toContain("spare"));

  test("trusts only the listed folders", () => expect(seen.trusted).toEqual([true, false, false]));
});
