import type { Environment } from "@chant/core";

/** Variables that could change what a command does, make it write a file or log values, and chant's secrets. */
const UNSAFE = new RegExp(
  `^(?:${[
    "TF_CLI_ARGS.*",
    "TF_LOG(?:_.*)?",
    "TF_TEMP_LOG_PATH",
    "TF_REATTACH_PROVIDERS",
    "TF_ACC(?:_.*)?",
    "TF_PLUGIN_CACHE_.*",
    "TOFU_CPU_PROFILE",
    "CHANT_(?:APPROVAL_KEY|ROLLOUT_TOKEN|REGISTRY_.*)",
    // Forge tokens. GITHUB_TOKEN, GITLAB_TOKEN and GITEA_TOKEN pass, since providers read those.
    "(?:GH|GH_ENTERPRISE|GITHUB_ENTERPRISE|FORGEJO)_TOKEN",
    // Set for each command instead.
    "TF_DATA_DIR",
    "TF_WORKSPACE",
  ].join("|")})$`,
  "i",
);

/** The environment that an engine gets. */
export function engineEnvironment(env: Environment): Environment {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !UNSAFE.test(name))),
    // Engines and providers spend a third of their time collecting garbage. This adds little memory.
    GOGC: env.GOGC || "400",
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1",
    // Fetching a module must fail, not wait for a password.
    GIT_TERMINAL_PROMPT: "0",
  };
}
