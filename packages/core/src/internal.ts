// What only chant's own CLI needs. Any release may change it.

export { fingerprintOf } from "./drift/baseline.js";
export { mergeReports, type SavedReport } from "./drift/merge.js";
export { driftReport } from "./drift/report.js";
export { severityOf } from "./drift/severity.js";
export { readDriftReport } from "./drift/stored.js";
export { dependenciesByUnit } from "./graph/graph.js";
export { type HookScope, type Machine, withEffects } from "./process/with-effects.js";
export { type CommandCall, describeLexicons, runLexiconCommand } from "./project/commands.js";
export { checkProject } from "./project/doctor.js";
export { commandDocumentSchema, configSchemaOf, documentSchemas, jsonSchemaOf } from "./project/documents.js";
export { type ConfigDraft, draftConfig, initProject, writeConfigSchema } from "./project/init.js";
export { placeInRepository } from "./project/locate.js";
