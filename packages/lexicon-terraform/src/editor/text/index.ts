export { folding } from "./folding.js";
export { format } from "./format.js";
export { tokens } from "./tokens.js";
