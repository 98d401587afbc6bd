import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";

/** Written by the build. */
export const BUNDLE_FILE: URL = new URL("./workflows.bundle.js", import.meta.url);

/** The workflows with all they import, as the SDK's sandbox needs them. */
export async function workflowCode(): Promise<string> {
  return existsSync(BUNDLE_FILE) ? readFileSync(BUNDLE_FILE, "utf8") : bundleWorkflows();
}

export async function bundleWorkflows(): Promise<string> {
  const { code } = await bundleWorkflowCode({
    workflowsPath: fileURLToPath(new URL(`./workflows${extname(import.meta.url)}`, import.meta.url)),
    logger: new DefaultLogger("ERROR"),
    // The default puts this machine's paths in the source map, and from there in stack traces.
    webpackConfigHook: (config) => ({
      ...config,
      output: { ...config.output, devtoolModuleFilenameTemplate: "[resource-path]" },
    }),
  });
  return code;
}
