import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { checkout } from "../checkout.js";
import type { EntryPoint } from "./entry-points.js";

/** Where the reports are checked in. */
export const REPORT_DIR: string = join(checkout, "api");

/** Packages whose only caller is the CLI. */
const FOR_THE_CLI: readonly string[] = ["@chant/lsp", "@chant/temporal"];

/** The signatures of an entry point, and of every type that they reach. */
export interface ApiReport {
  readonly file: string;
  readonly text: string;
  /** False for an entry point that any release may change. Its report is not checked in. */
  readonly promised: boolean;
  /** The first line of each export that has no doc comment. */
  readonly undocumented: readonly string[];
}

/** Reads the built declarations. API Extractor brings its own compiler, as TypeScript 7 has no API. */
export function apiReports(entries: readonly EntryPoint[]): ApiReport[] {
  const folder = mkdtempSync(join(tmpdir(), "chant-api-"));
  try {
    let compilerState: CompilerState | undefined;
    return entries.map((entry) => {
      const file = `${entry.specifier.replace(/^@[^/]+\//, "").replaceAll("/", ".")}.api.md`;
      const config = configOf(entry, file, folder);
      compilerState ??= CompilerState.create(config, {
        additionalEntryPoints: entries.map((each) => each.types),
      });
      const errors: string[] = [];
      Extractor.invoke(config, {
        compilerState,
        localBuild: true,
        messageCallback: (message) => {
          if (message.logLevel === "error") errors.push(message.text);
          message.handled = true;
        },
      });
      if (errors.length > 0) throw new Error(`${entry.specifier}: ${errors.join("\n")}`);
      return reportOf(entry, file, readFileSync(join(folder, file), "utf8"));
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function reportOf({ specifier }: EntryPoint, file: string, extracted: string): ApiReport {
  const code = extracted.slice(extracted.indexOf("```ts"));
  const bare = code.matchAll(/^\/\/ @public.*\(undocumented\)\n(export .*|.*\nexport default .*)/gm);
  // Comments go, so that a report changes only when a signature does.
  const signatures = code.replace(/^ *\/\/ (@public$|.*\(undocumented\)|\(No @package).*\n/gm, "");
  return {
    file,
    text: `# ${specifier}\n\nWritten by \`npm run api\`.\n\n${signatures}`,
    promised: !specifier.endsWith("/internal") && !FOR_THE_CLI.includes(specifier),
    undocumented: [...bare].map(([, line]) => `${specifier}: ${line}`),
  };
}

function configOf(
  { packageDir, types }: EntryPoint,
  reportFileName: string,
  folder: string,
): ExtractorConfig {
  const compilerOptions = {
    target: "ES2023",
    lib: ["ES2023"],
    module: "NodeNext",
    moduleResolution: "NodeNext",
    strict: true,
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [join(checkout, "node_modules/@types")],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(packageDir, "package.json"),
    configObject: {
      projectFolder: packageDir,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: folder,
        reportTempFolder: join(folder, "temp"),
        includeForgottenExports: true,
      },
    },
  });
}
