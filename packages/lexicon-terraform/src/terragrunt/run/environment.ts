import type { Environment } from "@chant/core";
import { engineEnvironment } from "../../engine/environment.js";
import type { Session } from "../../engine/session.js";

/** Terragrunt's own settings. Other `TG_` names stay, since configurations read them with `get_env`. */
const SETTING = new RegExp(
  `^(?:TERRAGRUNT_.*|TRACEPARENT|TG_(?:${[
    "ALL|CONFIG|FEATURE|FORMAT|JSON|OUT|WRITE|WITH_METADATA|PARALLELISM|FAIL_FAST|DEBUG|NON_INTERACTIVE",
    "(?:DOWNLOAD|WORKING|OUT|JSON_OUT)_DIR|BACKEND_(?:REQUIRE_)?BOOTSTRAP|INPUTS_DEBUG",
    "(?:SOURCE|GRAPH|PROVIDER_CACHE|EXPERIMENT|ENGINE)(?:_.*)?|FILTER.*|EXPERIMENTAL_.*",
    "(?:NO|LOG|TF|CAS|CTX|QUEUE|REPORT|SUMMARY|STRICT|TELEMETRY|DISABLE|DEPENDENCY_FETCH)_.*",
    "DESTROY_DEPENDENCIES_CHECK|USE_PARTIAL_PARSE_CONFIG_CACHE|VERSION_MANAGER_FILE_NAME",
  ].join("|")}))$`,
  "i",
);
const CREDENTIALS = /^TERRAGRUNT_(?:IAM_.*|AUTH_PROVIDER_CMD)$/;
/** These choose the code to compare with, so the project's config may set them and a shell may not. */
const FROM_CONFIG = /^TG_(?:FEATURE|SOURCE_MAP)$/;

/** The variables of a session that would steer Terragrunt, and do not reach it. */
export function ignoredSettings({ env, root }: Pick<Session, "env" | "root">): string[] {
  return Object.keys(env).filter(
    (name) =>
      SETTING.test(name) &&
      !CREDENTIALS.test(name) &&
      !(FROM_CONFIG.test(name) && Object.hasOwn(root.env, name)),
  );
}

/** The environment that Terragrunt gets. */
export function terragruntEnvironment(session: Session): Environment {
  const ignored = new Set(ignoredSettings(session));
  const kept = Object.entries(engineEnvironment(session.env)).filter(([name]) => !ignored.has(name));
  return {
    ...Object.fromEntries(kept),
    TF_WORKSPACE: session.root.workspace || session.env.TF_WORKSPACE,
    TG_NON_INTERACTIVE: "true",
    TG_NO_COLOR: "true",
    TG_NO_TIPS: "true",
    // The warning about mock outputs must come through.
    TG_LOG_LEVEL: "warn",
    TG_LOG_FORMAT: "json",
    TG_LOG_SHOW_ABS_PATHS: "true",
    TG_DISABLE_BUCKET_UPDATE: "true",
    TG_NO_AUTO_PROVIDER_CACHE_DIR: "true",
    TG_NO_AUTO_RETRY: "true",
    TG_NO_STACK_GENERATE: "true",
  };
}
