import { projectConfigSchema } from "./config-schema.js";

/** The CLI's commands, and words kept for later ones, so that a new command breaks no lexicon. */
const COMMANDS = [
  ...["affected", "apply", "audit", "build", "ci", "completion", "docs", "doctor", "graph", "help", "init"],
  ...["lexicon", "lifecycle", "list", "lsp", "plan", "registry", "schema", "worker"],
];

/** What holds a name already, if no lexicon may have it. A lexicon's name is a config key and a command. */
export function reservedFor(name: string): string | undefined {
  if (Object.hasOwn(projectConfigSchema.shape, name)) return "a key of the config";
  return COMMANDS.includes(name) ? "a command of chant" : undefined;
}
