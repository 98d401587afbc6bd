import { type Echo, type Field, same } from "./echo.js";

function bucket(attribute: string, suffix: string, fields: readonly Field[], each?: string): Echo {
  const sibling = `aws_s3_bucket_${suffix}`;
  return {
    parents: ["aws_s3_bucket"],
    attribute,
    sibling,
    link: ["bucket", "bucket"],
    whole: true,
    fields,
    ...(each && { each }),
  };
}

const SSE = "apply_server_side_encryption_by_default";
export const S3: readonly Echo[] = [
  bucket("acceleration_status", "accelerate_configuration", [["", "status"]]),
  bucket(
    "cors_rule",
    "cors_configuration",
    same("allowed_headers", "allowed_methods", "allowed_origins", "expose_headers", "max_age_seconds"),
    "cors_rule",
  ),
  bucket(
    "grant",
    "acl",
    [
      ["id", "grantee.id"],
      ["uri", "grantee.uri"],
      ["permissions", "permission"],
    ],
    "access_control_policy.grant",
  ),
  bucket(
    "lifecycle_rule",
    "lifecycle_configuration",
    [
      ["id", "id"],
      ["enabled", "status", "switch"],
      ["expiration.days", "expiration.days"],
    ],
    "rule",
  ),
  bucket("logging", "logging", same("target_bucket", "target_prefix")),
  bucket(
    "object_lock_configuration",
    "object_lock_configuration",
    same("rule.default_retention.mode", "rule.default_retention.days", "rule.default_retention.years"),
  ),
  bucket("policy", "policy", [["", "policy"]]),
  bucket("replication_configuration", "replication_configuration", [
    ["role", "role"],
    ["rules.id", "rule.id"],
    ["rules.status", "rule.status"],
    ["rules.destination.bucket", "rule.destination.bucket"],
  ]),
  bucket("request_payer", "request_payment_configuration", [["", "payer"]]),
  bucket(
    "server_side_encryption_configuration",
    "server_side_encryption_configuration",
    same(`rule.${SSE}.sse_algorithm`, `rule.${SSE}.kms_master_key_id`, "rule.bucket_key_enabled"),
  ),
  bucket("versioning", "versioning", [
    ["enabled", "versioning_configuration.status", "switch"],
    ["mfa_delete", "versioning_configuration.mfa_delete", "switch"],
  ]),
  bucket("website", "website_configuration", [
    ["index_document", "index_document.suffix"],
    ["error_document", "error_document.key"],
  ]),
];
