import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { cleanEnv } from "@chant/tools";
import {
  type CompletionItem,
  type CompletionList,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";
import { treeRssKb } from "./command.js";

/** A language server, and the folder whose `main.tf` it edits. */
export interface Contender {
  readonly argv: readonly string[];
  readonly dir: string;
  readonly env: Readonly<Record<string, string>>;
  readonly initializationOptions?: unknown;
}

const EDITS = 100;
/** A quick typist's pace. Work that an edit starts in the background has this long before the next. */
const KEY_MS = 80;
const PATIENCE_MS = 120_000;
/** Only the AWS provider's schema has this name. */
const WANTED = "availability_zone_id";

/** Starts a server, waits for its first completion from the AWS schema, then types and completes. */
export async function editingSession(
  { argv: [file = "", ...args], dir, env, initializationOptions }: Contender,
  edits: number = EDITS,
): Promise<{ firstMs: number; p95Ms: number; rssMb: number }> {
  const uri = pathToFileURL(join(dir, "main.tf")).href;
  const head = `${readFileSync(join(dir, "main.tf"), "utf8")}\nresource "aws_subnet" "bench" {\n`;
  const at = (character: number): object => ({ line: head.split("\n").length - 1, character });
  const started = performance.now();
  const child = spawn(file, args, {
    cwd: dir,
    env: { ...cleanEnv(), ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  await once(child, "spawn");
  const ended = once(child, "exit");
  const server = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const watchdog = globalThis.setTimeout(() => server.dispose(), PATIENCE_MS);
  server.onRequest(() => null);
  server.onClose(() => server.dispose());
  server.listen();

  async function complete(character: number, pauseMs: number): Promise<void> {
    for (;;) {
      const answer = await server.sendRequest<CompletionList | CompletionItem[] | null>(
        "textDocument/completion",
        { textDocument: { uri }, position: at(character) },
      );
      const items = Array.isArray(answer) ? answer : (answer?.items ?? []);
      if (items.some((item) => item.label === WANTED)) return;
      await setTimeout(pauseMs);
    }
  }

  try {
    const rootUri = pathToFileURL(dir).href;
    // No capability asks for telemetry, so a server sends none.
    await server.sendRequest("initialize", {
      processId: process.pid,
      rootUri,
      workspaceFolders: [{ uri: rootUri, name: "bench" }],
      capabilities: { textDocument: { completion: { completionItem: { snippetSupport: true } } } },
      initializationOptions,
    });
    await server.sendNotification("initialized", {});
    await server.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "terraform", version: 0, text: `${head}  \n}\n` },
    });
    await complete(2, 25);
    const firstMs = performance.now() - started;

    const times: number[] = [];
    for (let version = 1, typed = ""; version <= edits; version++) {
      await setTimeout(KEY_MS);
      const text = WANTED.slice(0, version % 10);
      const start = performance.now();
      await server.sendNotification("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges: [{ range: { start: at(2), end: at(2 + typed.length) }, text }],
      });
      typed = text;
      await complete(2 + typed.length, 1);
      times.push(performance.now() - start);
    }
    const p95Ms = times.sort((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1] ?? Number.NaN;
    return { firstMs, p95Ms, rssMb: (await treeRssKb(child.pid ?? Number.NaN)) / 1024 };
  } catch (cause) {
    throw new Error(`${file} did not complete ${WANTED}: ${(cause as Error).message}`, { cause });
  } finally {
    clearTimeout(watchdog);
    server.dispose();
    child.kill();
    await ended;
  }
}
