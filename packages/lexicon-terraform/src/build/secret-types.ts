import { looksSecret } from "@chant/core";

const KUBERNETES = ["data", "binary_data", "data_wo", "binary_data_wo"];

/** Arguments and blocks that hold secrets although their names do not say so, by type of resource. */
export const SECRET_ARGUMENTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["aws_secretsmanager_secret_version", ["secret_string", "secret_binary", "secret_string_wo"]],
  ["aws_ssm_parameter", ["value", "value_wo"]],
  ["aws_kms_ciphertext", ["plaintext", "plaintext_wo"]],
  ["aws_kms_external_key", ["key_material_base64"]],
  ["aws_api_gateway_api_key", ["value"]],
  ["azurerm_key_vault_secret", ["value", "value_wo"]],
  ["azurerm_key_vault_certificate", ["certificate"]],
  ["google_secret_manager_secret_version", ["secret_data", "secret_data_wo"]],
  ["google_kms_secret_ciphertext", ["plaintext"]],
  ["github_actions_secret", ["plaintext_value", "value"]],
  ["github_actions_environment_secret", ["plaintext_value", "value"]],
  ["github_actions_organization_secret", ["plaintext_value", "value"]],
  ["github_codespaces_secret", ["plaintext_value"]],
  ["github_dependabot_secret", ["plaintext_value", "value"]],
  ["gitlab_group_variable", ["value"]],
  ["gitlab_project_variable", ["value"]],
  ["helm_release", ["set_sensitive", "set_wo"]],
  ["kubernetes_secret", KUBERNETES],
  ["kubernetes_secret_v1", KUBERNETES],
  ["kubernetes_secret_v1_data", KUBERNETES],
  ["local_file", ["sensitive_content"]],
  ["local_sensitive_file", ["content", "content_base64"]],
  ["tfe_variable", ["value", "value_wo"]],
  ["vault_generic_endpoint", ["data_json"]],
  ["vault_generic_secret", ["data_json"]],
  ["vault_kv_secret", ["data_json"]],
  ["vault_kv_secret_v2", ["data_json", "data_json_wo"]],
]);

/** Common arguments whose names only look secret. */
const HARMLESS_ARGUMENTS: ReadonlySet<string> = new Set(["http_tokens", "creation_token"]);

/** Whether the name of an argument, variable or key says that its value is a secret. */
export function isSecretName(name: string): boolean {
  return looksSecret(name) && !HARMLESS_ARGUMENTS.has(name);
}
