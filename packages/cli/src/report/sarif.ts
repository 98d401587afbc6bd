import { posix } from "node:path";
import { plain } from "./style.js";

/** GitHub refuses a run with more results. */
const MOST_RESULTS = 25_000;

export type SarifLevel = "error" | "warning" | "note";

/** A kind of result. Its text is chant's own, never a user's. */
export interface SarifRule {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly help: string;
  readonly level: SarifLevel;
  /** From 0.1 to 10. It makes the rule's results security alerts. */
  readonly securitySeverity?: number;
}

/** A place in the project. */
export interface SarifPlace {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly endLine?: number;
  readonly endColumn?: number;
}

export interface SarifResult extends SarifPlace {
  readonly rule: SarifRule;
  readonly message: readonly string[];
  /** The thing it is about, such as a resource of a unit. */
  readonly subject: string;
  /** The same from run to run for as long as it is the same finding. */
  readonly fingerprint: string;
  readonly baselineState?: "new" | "unchanged";
  /** Why it is tolerated. */
  readonly suppressed?: string;
  /** Other places that lead to it. */
  readonly related?: readonly (SarifPlace & { readonly message: string })[];
  readonly fix?: {
    readonly title: string;
    readonly edits: readonly (SarifPlace & { readonly text: string })[];
  };
}

/** Something about the run itself. An error marks the run as failed. */
export interface SarifNotification extends SarifPlace {
  readonly code: string;
  readonly level: SarifLevel;
  readonly message: readonly string[];
}

export interface SarifOptions {
  /** Of chant. */
  readonly version: string;
  /** The project's folder, as a POSIX path from the top of the repository. */
  readonly projectPath?: string;
  /** Where results without a file point, from the project's folder. */
  readonly configFile?: string;
}

/** A SARIF 2.1.0 log of one run. Give the results worst first: those past GitHub's limit are cut. */
export function sarifLog(
  results: readonly SarifResult[],
  notifications: readonly SarifNotification[],
  options: SarifOptions,
): string {
  const kept = results.slice(0, MOST_RESULTS);
  const notices = [...notifications];
  if (kept.length < results.length) {
    const cut = `The ${results.length - kept.length} least important results were cut to stay within ${MOST_RESULTS}.`;
    notices.push({ code: "results-cut", level: "warning", message: [cut] });
  }
  const rules = [...new Map(kept.map(({ rule }) => [rule.id, rule])).values()];
  const seen = new Map<string, number>();
  const resultObject = (result: SarifResult): object => {
    const { rule, fingerprint, suppressed, related, fix } = result;
    // Results that share a fingerprint would become one alert.
    const occurrence = (seen.get(fingerprint) ?? 0) + 1;
    seen.set(fingerprint, occurrence);
    return {
      ruleId: rule.id,
      ruleIndex: rules.findIndex(({ id }) => id === rule.id),
      level: rule.level,
      message: messageObject(result.message),
      locations: [
        { ...location(result, options), logicalLocations: [{ fullyQualifiedName: result.subject }] },
      ],
      relatedLocations: related?.map((place, id) => ({
        id,
        ...location(place, options),
        message: messageObject([place.message]),
      })),
      fixes: fix && [fixObject(fix, options)],
      // The only key that GitHub reads.
      partialFingerprints: { primaryLocationLineHash: `${fingerprint}:${occurrence}` },
      baselineState: result.baselineState,
      suppressions: suppressed === undefined ? [] : [{ kind: "external", justification: plain(suppressed) }],
    };
  };
  const invocation = {
    executionSuccessful: !notices.some(({ level }) => level === "error"),
    toolExecutionNotifications: notices.map((notice) => ({
      descriptor: { id: notice.code },
      level: notice.level,
      message: messageObject(notice.message),
      locations: notice.file === undefined ? undefined : [location(notice, options)],
    })),
  };
  const run = {
    tool: { driver: { name: "chant", version: options.version, rules: rules.map(ruleObject) } },
    invocations: [invocation],
    columnKind: kept.some(({ column }) => column !== undefined) ? "utf16CodeUnits" : undefined,
    results: kept.map(resultObject),
  };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return `${JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}

function ruleObject({ id, title, description, help, level, securitySeverity }: SarifRule): object {
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: description },
    help: { text: help, markdown: help },
    defaultConfiguration: { level },
    properties:
      securitySeverity === undefined
        ? { "problem.severity": level === "note" ? "recommendation" : level }
        : { tags: ["security"], "security-severity": securitySeverity.toFixed(1) },
  };
}

function fixObject({ title, edits }: NonNullable<SarifResult["fix"]>, options: SarifOptions): object {
  const artifactChanges = [...new Set(edits.map(({ file }) => file))].map((file) => ({
    artifactLocation: location({ file }, options).physicalLocation.artifactLocation,
    replacements: edits
      .filter((edit) => edit.file === file)
      .map((edit) => ({
        deletedRegion: location(edit, options).physicalLocation.region,
        insertedContent: { text: edit.text },
      })),
  }));
  return { description: messageObject([title]), artifactChanges };
}

/** Even in plain text, SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
function messageObject(lines: readonly string[]): { text: string } {
  const literal = (line: string): string => plain(line).replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
  return { text: lines.map(literal).join("\n") };
}

function location(
  { file, line, column, endLine, endColumn }: SarifPlace,
  { projectPath = "", configFile }: SarifOptions,
): { physicalLocation: { artifactLocation: object; region: object } } {
  const fromTop = (path: string): string => posix.join(projectPath, path);
  // A file outside the repository cannot be shown.
  const inside =
    file !== undefined && file !== "" && !posix.isAbsolute(file) && !fromTop(file).startsWith("../");
  const path = fromTop(inside ? file : (configFile ?? "chant.config.yaml"));
  const uri = path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
      region: {
        startLine: (inside && line) || 1,
        ...(inside && { startColumn: column, endLine, endColumn }),
      },
    },
  };
}
