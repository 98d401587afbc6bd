import { chmodSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, relative } from "node:path";
import { checkout } from "@chant/tools";
import { beforeAll, expect, test, vi } from "vitest";
import { launchOf } from "../editors/vscode/src/launch.js";
import { run, tempDir, tempProject } from "./harness.js";

const folder = join(checkout, "editors/vscode");
const packed = new Map<string, string>();

beforeAll(async () => {
  const cwd = tempDir();
  await run(process.execPath, [join(folder, "pack.mjs"), "chant.vsix"], { cwd });
  const yauzl = createRequire(createRequire(join(folder, "pack.mjs")).resolve("@vscode/vsce"))("yauzl");
  await new Promise((resolve, reject) => {
    yauzl.fromBuffer(readFileSync(join(cwd, "chant.vsix")), { lazyEntries: true }, (error, zip) => {
      if (error) return reject(error);
      zip.on("end", resolve).on("error", reject);
      zip.on("entry", (entry) =>
        zip.openReadStream(entry, (_, stream) => {
          const chunks: Buffer[] = [];
          stream
            .on("data", (chunk) => chunks.push(chunk))
            .on("end", () => {
              packed.set(entry.fileName, Buffer.concat(chunks).toString());
              zip.readEntry();
            });
        }),
      );
      zip.readEntry();
    });
  });
});

test("the .vsix holds one bundle, and a workspace cannot choose the program", () => {
  expect([...packed.keys()].sort()).toEqual([
    "[Content_Types].xml",
    "extension.vsixmanifest",
    "extension/LICENSE.txt",
    "extension/README.md",
    "extension/dist/extension.cjs",
    "extension/language-configuration.json",
    "extension/package.json",
  ]);
  const manifest = JSON.parse(packed.get("extension/package.json") ?? "");
  expect(packed.get(join("extension", manifest.main))).toContain("textDocument/completion");
  expect(manifest.contributes.configuration.properties["chant.path"].scope).toBe("machine");
  expect(manifest.capabilities.untrustedWorkspaces.supported).toBe("limited");
});

test("the program is found by an absolute path or in an absolute folder of PATH, and no other way", () => {
  const project = tempProject({ "my bin/chant": "", "chant.js": "" });
  const program = project.path("my bin/chant");
  chmodSync(program, 0o755);
  const path = [dirname(program), dirname(process.execPath)].join(delimiter);
  expect(launchOf("chant", path, "linux")).toEqual({ command: program, args: ["lsp"] });
  expect(launchOf(program, "", "linux")).toEqual({ command: program, args: ["lsp"] });
  expect(launchOf(project.path("chant.js"), path, "linux")?.args).toEqual([project.path("chant.js"), "lsp"]);
  expect(launchOf("chant", relative(".", dirname(program)), "linux")).toBeUndefined();
  expect(launchOf(relative(".", program), path, "linux")).toBeUndefined();
  expect(launchOf("absent", path, "linux")).toBeUndefined();
});

test("the server is untrusted until the workspace is trusted, and a missing one is explained", async () => {
  // VS Code itself is not among the pinned programs, so its API and the client are stand-ins.
  const events: unknown[] = [];
  const on: Record<string, (event?: unknown) => Promise<void>> = {};
  const settings: Record<string, unknown> = { path: process.execPath };
  const workspace = {
    isTrusted: false,
    getConfiguration: () => ({ get: (key, fallback) => settings[key] ?? fallback }),
    onDidGrantWorkspaceTrust: (listener) => Object.assign(on, { trust: listener }),
    onDidChangeConfiguration: (listener) => Object.assign(on, { settings: listener }),
  };
  vi.doMock("vscode", () => ({
    workspace,
    commands: { registerCommand: () => ({}) },
    window: { createOutputChannel: () => ({}), showErrorMessage: (text) => events.push(text) },
  }));
  vi.doMock(createRequire(join(folder, "pack.mjs")).resolve("vscode-languageclient/node.js"), () => ({
    LanguageClient: class {
      start: () => void;
      constructor(_id, { args }, { initializationOptions }) {
        this.start = () => void events.push([args, initializationOptions]);
      }
      dispose = async () => void events.push("stopped");
    },
  }));
  const { activate } = await import("../editors/vscode/src/extension.js");
  await activate({ subscriptions: [] });
  workspace.isTrusted = true;
  await on.trust();
  settings.path = "./chant";
  await on.settings({ affectsConfiguration: () => true });
  expect(events).toEqual([
    [["lsp"], { trusted: false }],
    "stopped",
    [["lsp"], { trusted: true }],
    "stopped",
    expect.stringContaining("Set chant.path"),
  ]);
});
