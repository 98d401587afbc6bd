// What only chant's own packages need. Any release may change it.

export { type Baseline, beyondBaseline } from "./audit/baseline.js";
export { configuredBaseline, readBaseline } from "./audit/baseline-file.js";
export { IGNORE_WORD, REASON_PROMPT } from "./audit/ignore-parse.js";
export { type ListedRule, loadRules } from "./audit/rules.js";
export { auditScopes, type ScopeAudit, type ScopeFinding, type ScopeOptions } from "./audit/scopes.js";
export { placeOf } from "./diagnostics/code-frame.js";
export { compareText } from "./diagnostics/diagnostic.js";
export { diagnosticSchema } from "./diagnostics/schema.js";
export { fingerprintOf } from "./drift/baseline.js";
export type { Checkout, Fleet, FleetEvent, FleetRun, StartedRun, WorkerReads } from "./drift/fleet.js";
export { attachRemoteDrift, runRemoteDrift } from "./drift/fleet-run.js";
export { openWorkerReads } from "./drift/fleet-worker.js";
export { type LastDrift, lastDriftFolder, readLastDrift, saveLastDrift } from "./drift/last.js";
export { mergeReports, type SavedReport } from "./drift/merge.js";
export { driftReport } from "./drift/report.js";
export { severityOf } from "./drift/severity.js";
export { readDriftReport } from "./drift/stored.js";
export { MAX_FILE_BYTES } from "./files/host.js";
export { type Buffers, type OverlayHost, overlayHost } from "./files/overlay-host.js";
export { compareBytes } from "./files/paths.js";
export { dependenciesByUnit, dependentsOf } from "./graph/graph.js";
export { hookFailure } from "./lexicon/failure.js";
export { moduleDescriptionSchema } from "./lexicon/module-schema.js";
export {
  COMMENT_LENGTH,
  code,
  fence,
  fitMarkdown,
  markdownTable,
  nested,
  type Piece,
  prose,
} from "./markdown/markdown.js";
export { count, plain } from "./markdown/words.js";
export { compareInterfaces } from "./modules/compare.js";
export type { Notifier, SectionDraft } from "./notify/notifier.js";
export { openNotifier } from "./notify/open.js";
export { applyWithChecks, type CheckOptions } from "./plan/apply-checks.js";
export { pathText } from "./plan/cover-paths.js";
export { coverFiles, type PlanFile, shapeOfFile } from "./plan/shape-files.js";
export { findProgram } from "./process/find-program.js";
export { networkFetch } from "./process/network-fetch.js";
export { type HookScope, type Machine, withEffects } from "./process/with-effects.js";
export { type CommandCall, describeLexicons, runLexiconCommand } from "./project/commands.js";
export { type CiConfig, type CiRollout, ciConfigSchema } from "./project/config-ci.js";
export { checkProject } from "./project/doctor.js";
export { commandDocumentSchema, configSchemaOf, documentSchemas, jsonSchemaOf } from "./project/documents.js";
export { type ConfigDraft, draftConfig, initProject, writeConfigSchema } from "./project/init.js";
export { CONFIG_FILES, locateProject, placeInRepository } from "./project/locate.js";
export { type DescribedModule, describeModule, listModules, packageContents } from "./project/modules.js";
export { type TaskQueues, taskQueues } from "./project/task-queues.js";
