export { inlayHints } from "./hints.js";
export { hover } from "./hover.js";
export { type Known, knownAt } from "./known.js";
export { executeValues, lenses } from "./lenses.js";
