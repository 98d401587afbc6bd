export { completions } from "./complete.js";
export { signature } from "./signature.js";
