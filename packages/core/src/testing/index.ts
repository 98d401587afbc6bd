export { type ConformanceCheck, type ConformanceOptions, conformanceChecks } from "./conformance.js";
export type { Sample } from "./sample.js";
