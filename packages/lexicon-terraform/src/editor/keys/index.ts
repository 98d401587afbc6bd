export { type KeySuggestion, keySuggestions } from "./suggest.js";
export { wrongKeyDiagnostics } from "./wrong-kind.js";
