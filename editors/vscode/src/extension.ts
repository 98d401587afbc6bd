import { homedir } from "node:os";
import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";
import { launchOf } from "./launch.js";

const FILES = "**/*.{tf,tofu,tfvars}";

/** Runs `chant lsp`, and starts it again when trust or a setting changes. */
export async function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("chant");
  let client: LanguageClient | undefined;
  let queue = Promise.resolve();

  async function stop(): Promise<void> {
    const old = client;
    client = undefined;
    // A server that has crashed cannot be stopped, and need not be.
    await old?.dispose().catch(() => {});
  }

  async function start(): Promise<void> {
    const settings = workspace.getConfiguration("chant");
    const path = settings.get("path", "chant");
    const launch = launchOf(path, process.env.PATH ?? "", process.platform);
    if (!launch) throw new Error(`"${path}" was not found. Set chant.path to the absolute path of chant.`);
    const patterns = [FILES, ...settings.get<string[]>("files", [])];
    client = new LanguageClient(
      "chant",
      // Version managers choose a Node by the working folder, so that is not the project's.
      { ...launch, options: { cwd: homedir() } },
      {
        documentSelector: patterns.map((pattern) => ({ scheme: "file", pattern })),
        initializationOptions: { trusted: workspace.isTrusted },
        outputChannel,
      },
    );
    await client.start();
  }

  function restart(): Promise<void> {
    queue = queue
      .then(stop)
      .then(start)
      .catch((error: Error) => void window.showErrorMessage(`chant did not start: ${error.message}`));
    return queue;
  }

  context.subscriptions.push(
    { dispose: () => queue.then(stop).then(() => outputChannel.dispose()) },
    commands.registerCommand("chantClient.restart", restart),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("chant") && restart()),
  );
  await restart();
}
