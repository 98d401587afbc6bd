export { catalogSchema } from "./catalog/schema.js";
export { checkRegistry } from "./client/doctor.js";
export { diagnosisSchema } from "./client/doctor-schema.js";
export { docsMarkdown } from "./docs/markdown.js";
export { DEFAULT_LAYOUT, tablesOf } from "./docs/tables.js";
export { readTerraformDocs } from "./docs/terraform-docs.js";
export { type DocsUpdate, planDocsUpdate } from "./docs/update.js";
