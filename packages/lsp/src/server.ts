import type { ProjectOptions } from "@chant/core";
import {
  createConnection,
  DidChangeWorkspaceFoldersNotification,
  type WatchDog,
} from "vscode-languageserver";
import { createProtocolConnection } from "vscode-languageserver/node";
import { Client, trustOf } from "./client.js";
import { addHandlers } from "./handlers.js";
import { Workspace } from "./workspace.js";

/** How to run the server. */
export interface ServeOptions {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  /** The lexicons and environment of every project. `untrusted` overrides what the editor says. */
  readonly project: Omit<ProjectOptions, "host">;
  /** The version that the editor is told. */
  readonly version?: string;
  /** Stops the server. */
  readonly signal?: AbortSignal;
}

/** Serves one editor until it leaves and all background processes are gone. Gives the exit code. */
export async function serve(options: ServeOptions): Promise<number> {
  const { input, output, project, version, signal } = options;
  let workspace: Workspace | undefined;
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  // The library's own watchdog exits at once, which would leave background processes running.
  const watchDog: WatchDog = { shutdownReceived: false, initialize: () => {}, exit: leave };
  const connection = createConnection((logger) => createProtocolConnection(input, output, logger), watchDog);
  input.once("end", leave).once("close", leave);
  if (signal?.aborted) leave();
  signal?.addEventListener("abort", leave);

  connection.onInitialize((params) => {
    const trust = trustOf(params, project.untrusted ?? false);
    const opened = workspace ?? new Workspace(new Client(connection, params), trust, project);
    workspace = opened;
    const folders =
      params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
    opened.changeFolders(folders, []);
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) =>
      opened.changeFolders(
        event.added.map(({ uri }) => uri),
        event.removed.map(({ uri }) => uri),
      ),
    );
    return { capabilities: addHandlers(opened), serverInfo: { name: "chant", version } };
  });
  connection.onShutdown(() => workspace?.close());
  connection.listen();

  await left;
  signal?.removeEventListener("abort", leave);
  await workspace?.close();
  connection.dispose();
  return watchDog.shutdownReceived ? 0 : 1;
}
