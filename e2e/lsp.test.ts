import { chmodSync, existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  CancellationTokenSource,
  type CodeLens,
  type Location,
  LSPErrorCodes,
  type Range,
  type SymbolInformation,
} from "vscode-languageserver-protocol";
import { cacheDir, chant, type Project, tempDir, tempProject } from "./harness.js";
import { type Server, type ServerOptions, startServer } from "./lsp.fixture.js";
import { WORDS_LEXICON } from "./lsp-words.fixture.js";

const CONFIG = "lexicons: [./words.mjs]\n";

function words(files: Readonly<Record<string, string>> = {}): Project {
  return tempProject({ "chant.config.yaml": CONFIG, "words.mjs": WORDS_LEXICON, ...files });
}

async function start(dir: string, options?: ServerOptions): Promise<Server> {
  const server = await startServer(dir, options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

function span(line: number, from: number, to: number): Range {
  return { start: { line, character: from }, end: { line, character: to } };
}

const count = (server: Server, method: string): number =>
  server.received.filter((each) => each.method === method).length;

describe("positions and names", () => {
  test("counts UTF-16 units, through CRLF, a BOM, encoded names and a linked folder", async () => {
    const project = words({ "é #/b.words": "\uFEFFcat\r\n😀 cat\r\n" });
    const link = join(tempDir(), "my link");
    symlinkSync(project.dir, link);
    const server = await start(link);
    const at = await server.open("unsaved/a.words", "x\r\n😀😀 c‸at");
    expect(await server.request<Location[]>("textDocument/references", { ...at, context: {} })).toEqual([
      { uri: server.uri("unsaved/a.words"), range: span(1, 5, 8) },
      { uri: server.uri("é #/b.words"), range: span(0, 0, 3) },
      { uri: server.uri("é #/b.words"), range: span(1, 3, 6) },
    ]);
    expect(await server.request("textDocument/semanticTokens/full", at)).toEqual({ data: [1, 0, 8, 9, 0] });

    await server.connection.sendNotification("textDocument/didChange", {
      textDocument: { ...at.textDocument, version: 2 },
      contentChanges: [
        { range: span(1, 5, 6), text: "go" },
        { range: span(1, 4, 4), text: "  " },
      ],
    });
    expect(await server.hover({ ...at, position: { line: 1, character: 8 } })).toBe("**goat**");
    expect(await server.request("textDocument/formatting", { ...at, options: {} })).toEqual([
      { range: span(1, 0, 11), newText: "😀😀 goat" },
    ]);
  });

  test("renames, with a new file, and gives a plain editor plain answers", async () => {
    const project = words({ "a.words": "cat" });
    const [rich, plain] = await Promise.all([start(project.dir), start(project.dir, { capabilities: {} })]);
    const at = await rich.open("a.words");
    await plain.open("a.words");
    expect((await rich.completions(at))[0]).toMatchObject({
      insertTextFormat: 2,
      textEdit: { newText: "zebra($1)" },
    });
    const [item] = await plain.completions(at);
    expect(item).toMatchObject({
      textEdit: { newText: "zebra" },
      documentation: { kind: "plaintext", value: "A *" },
    });
    expect(item?.insertTextFormat).toBeUndefined();
    expect(await plain.request("textDocument/codeAction", { ...at, context: {} })).toMatchObject([
      { title: "Wait" },
    ]);

    expect(await rich.request("textDocument/rename", { ...at, newName: "dog" })).toMatchObject({
      documentChanges: [
        { kind: "create", uri: rich.uri("new.words") },
        { textDocument: at.textDocument, edits: [{ range: span(0, 0, 3), newText: "dog" }] },
        { textDocument: { uri: rich.uri("new.words") } },
      ],
    });
    await expect(rich.request("textDocument/rename", { ...at, newName: "no" })).rejects.toThrow(
      "Not that name.",
    );
    await expect(plain.request("textDocument/rename", { ...at, newName: "dog" })).rejects.toThrow(
      "Create new.words",
    );
  });
});

describe("changes", () => {
  test("checks other buffers after an edit, and sees the disk with no watcher", async () => {
    const project = words({ "a.words": "cat dog" });
    const server = await start(project.dir);
    await server.open("a.words");
    expect(await server.diagnostics("a.words")).toEqual([]);
    await server.open("banned.words", "dog");
    expect(await server.diagnostics("a.words", (found) => found.length > 0)).toMatchObject([
      { message: "dog", range: span(0, 4, 7), severity: 2 },
    ]);
    await server.close("banned.words");
    await server.diagnostics("a.words", (found) => found.length === 0);
    project.write({ "banned.txt": "cat" });
    await server.diagnostics("a.words", (found) => found[0]?.message === "cat");

    const find = (): Promise<SymbolInformation[]> => server.request("workspace/symbol", { query: "emu" });
    expect(await find()).toEqual([]);
    project.write({ "deep/er/c.words": "emu" });
    await server.until(async () => (await find()).length === 1);
  });

  test("registers watchers, and passes their events on before the next request", async () => {
    const project = words();
    const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
    const server = await start(project.dir, { capabilities });
    const at = await server.open("a.words", "facts");
    await server.hover(at);
    await server.until(() => JSON.stringify(server.received).includes('"globPattern":"**/banned.txt"'));
    const changes = [{ uri: server.uri("far/banned.txt"), type: 3 }];
    await server.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
    expect(await server.hover(at)).toContain('{"path":"far/banned.txt","kind":"deleted"}');
  });

  test("shows a config's error, and recovers when it is fixed", async () => {
    const project = words({ "chant.config.yaml": `${CONFIG}versoin: 1\n` });
    const server = await start(project.dir);
    const at = await server.open("a.words", "cat");
    expect(await server.diagnostics("chant.config.yaml")).toMatchObject([{ range: { start: { line: 1 } } }]);
    expect(server.messages().join()).toContain("versoin");
    expect(await server.hover(at)).toBe("");
    project.write({ "chant.config.yaml": CONFIG });
    await server.diagnostics("chant.config.yaml", (found) => found.length === 0);
    expect(await server.hover(at)).toBe("**cat**");
  });

  test("follows folders as they come and go, and serves a file outside them", async () => {
    const [one, two] = [words({ "a.words": "emu" }), words({ "b.words": "emu facts" })];
    const server = await start(one.dir);
    const find = async (): Promise<string[]> =>
      (await server.request<SymbolInformation[]>("workspace/symbol", { query: "emu" })).map(
        (each) => each.location.uri,
      );
    const change = (added: Project[], removed: Project[]): Promise<void> => {
      const [plus, minus] = [added, removed].map((all) =>
        all.map(({ dir }) => ({ uri: server.uri(dir), name: dir })),
      );
      return server.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
        event: { added: plus, removed: minus },
      });
    };
    await change([two], []);
    expect(await find()).toEqual([server.uri("a.words"), server.uri(two.path("b.words"))]);
    await change([], [two]);
    expect(await find()).toEqual([server.uri("a.words")]);
    expect(JSON.parse(await server.hover(await server.open(two.path("b.words"), "facts"))).root).toBe(
      two.dir,
    );
  });

  test("a drift run reaches the editor, through files that only the user can read", async () => {
    const project = words();
    const server = await start(project.dir);
    const at = await server.open("a.words", "facts");
    expect(await server.hover(at)).not.toContain("drifted");
    const before = await server.until(() => count(server, "workspace/inlayHint/refresh"));
    expect((await chant(["lifecycle", "drift"], { cwd: project.dir })).exitCode).toBe(2);
    await server.until(() => count(server, "workspace/inlayHint/refresh") > before);
    await server.until(async () => (await server.hover(at)).includes('"drift":"drifted"'));
    const folder = join(cacheDir(project.dir), "last-drift");
    const modes = readdirSync(folder, { recursive: true }).map(
      (name) => statSync(join(folder, `${name}`)).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600]);
  });
});

describe("faults", () => {
  test("outlives a hook that throws, a cancelled request and malformed ones", async () => {
    const server = await start(words().dir);
    const at = await server.open("a.words", "boom");
    const source = new CancellationTokenSource();
    const cancelled = server.connection.sendRequest("textDocument/hover", at, source.token);
    source.cancel();
    await expect(cancelled).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
    expect([await server.hover(at), await server.hover(at)]).toEqual(["", ""]);
    expect(server.messages()).toEqual([expect.stringContaining('"words" failed in hover: it blew up')]);
    await expect(server.request("textDocument/hover", {})).rejects.toThrow();
    expect(await server.hover({ ...at, textDocument: { uri: "untitled:1" } })).toBe("");
    expect(await server.hover(await server.open("a.words", "cat"))).toBe("**cat**");
    expect(await server.stop()).toBe(0);
  });

  test.each(["shutdown", "hang-up"])("ends background processes on %s", async (how) => {
    const project = words();
    const server = await start(project.dir);
    const [lens] = await server.request<CodeLens[]>(
      "textDocument/codeLens",
      await server.open("a.words", "cat"),
    );
    server.request("workspace/executeCommand", lens?.command ?? {}).catch(() => {});
    const pid = await server.until(() => existsSync(project.path("pid")) && Number(project.read("pid")));
    await server.until(() => JSON.stringify(server.received).includes('"title":"Waiting"'));
    if (how === "hang-up") server.hangUp();
    expect(await (how === "hang-up" ? server.exited : server.stop())).toBe(how === "hang-up" ? 1 : 0);
    expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
  });
});

describe("trust", () => {
  test.each([null, false])("with trusted %s, the project's lexicon is not loaded", async (trusted) => {
    const project = words({
      "words.mjs": 'import { writeFileSync } from "node:fs"; writeFileSync("loaded", "");',
    });
    const server = await start(project.dir, { trusted });
    expect(await server.hover(await server.open("a.words", "cat"))).toBe("");
    expect(await server.diagnostics("chant.config.yaml")).toMatchObject([{ code: "lexicon-untrusted" }]);
    expect(existsSync(project.path("loaded"))).toBe(false);
  });

  test.each([
    [false, []],
    [null, ["git"]],
  ])("with trusted %s, only these programs start: %j", async (trusted, expected) => {
    const marks = tempDir();
    const script = `#!/bin/sh\n: > "${marks}/\${0##*/}"\nexit 1\n`;
    const bin = tempProject({ git: script });
    const project = tempProject({
      "chant.config.yaml": "terraform:\n  binary: ./engine\n",
      engine: script,
      "main.tf": 'variable "size" {}\nresource "random_id" "x" {\n  byte_length = var.size\n}\n',
      ".terraform.lock.hcl": 'provider "registry.opentofu.org/hashicorp/random" {\n  version = "3.7.2"\n}\n',
    });
    for (const file of [bin.path("git"), project.path("engine")]) chmodSync(file, 0o755);
    const server = await start(project.dir, { trusted, env: { PATH: bin.dir } });
    await server.open("main.tf");
    expect(await server.request("textDocument/definition", server.at("main.tf", "var.si‸ze"))).toHaveLength(
      1,
    );
    expect(await server.request("workspace/symbol", { query: "size" })).toHaveLength(1);
    for (const { command } of await server.request<CodeLens[]>(
      "textDocument/codeLens",
      server.at("main.tf", "var"),
    )) {
      if (command?.command) await server.request("workspace/executeCommand", command);
    }
    await server.diagnostics("main.tf");
    await server.stop();
    expect(readdirSync(marks)).toEqual(expected);
  });
});
