export { definition, references } from "./definition.js";
export { upstreamOutputs } from "./remote-state.js";
export { prepareRename, rename } from "./rename.js";
export { symbols, workspaceSymbols } from "./symbols.js";
