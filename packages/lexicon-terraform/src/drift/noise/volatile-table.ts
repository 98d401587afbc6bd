/** Counters and timestamps that move by themselves and cannot be configured, by resource type. */
export const VOLATILE: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    aws_autoscaling_group: ["predicted_capacity", "warm_pool_size"],
    aws_backup_vault: ["recovery_points"],
    aws_cloudfront_distribution: ["in_progress_validation_batches"],
    aws_cognito_user_pool: ["estimated_number_of_users"],
    aws_db_instance: ["latest_restorable_time"],
    aws_efs_file_system: ["number_of_mount_targets", "size_in_bytes"],
    aws_eks_addon: ["modified_at"],
    aws_eks_cluster: ["platform_version"],
    aws_lambda_event_source_mapping: ["last_modified", "last_processing_result"],
    aws_lambda_function: ["last_modified"],
  }),
);

/**
 * Attributes that cannot be configured and move when another does. Each is noise only if one of those it
 * follows moved too. Alone it is the only trace of a change, as to a write-only value.
 */
export const FOLLOWERS: readonly (readonly [type: string, attribute: string, follows: readonly string[]])[] =
  [
    ["aws_ssm_parameter", "version", ["value", "insecure_value"]],
    ["aws_s3_bucket", "website_domain", ["website"]],
    ["aws_s3_bucket", "website_endpoint", ["website"]],
    ["aws_eip", "private_dns", ["private_ip"]],
    ["aws_instance", "public_dns", ["public_ip"]],
    ["aws_ec2_managed_prefix_list", "version", ["entry"]],
    ["aws_lambda_function", "source_code_size", ["code_sha256"]],
    ["aws_ssm_document", "latest_version", ["content"]],
  ];
