/** The backends, each as a block. */
export const BACKENDS = `
local {} | Keeps state in a file.
  path | The state file.
  workspace_dir | The folder for other workspaces' states.`;
