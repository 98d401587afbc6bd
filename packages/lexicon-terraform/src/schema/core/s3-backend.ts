import { nest } from "./notation.js";

const ROLE = `
role_arn | The role to assume.
session_name | The session's name.
duration | How long the session lasts, such as \`1h\`.
policy | A policy, as JSON, that narrows the session's rights.
policy_arns list | Managed policies that narrow the session's rights.`;

export const S3_BACKEND = `
s3 {} open | Keeps state in an Amazon S3 bucket, or a store that works like one.
  bucket | The bucket.
  key | The state's path in the bucket.
  region | The bucket's region.
  workspace_key_prefix | The prefix of other workspaces' states. The default is \`env:\`.
  use_lockfile bool @1.10 | Locks state with an object beside it.
  dynamodb_table @tofu @tf:-1.11 | A DynamoDB table for locks.
  dynamodb_table deprecated @tf:1.11 | A DynamoDB table for locks. Use \`use_lockfile\` instead.
  encrypt bool | Has the server encrypt the state.
  kms_key_id | The KMS key to encrypt with.
  sse_customer_key sensitive | Your own encryption key, in base64.
  acl | A canned ACL for the state.
  state_tags map @tofu:1.11 | Tags for the state's object.
  lock_tags map @tofu:1.11 | Tags for the lock's object.
  profile | The AWS profile to use.
  access_key sensitive | An access key's id.
  secret_key sensitive | An access key's secret.
  token sensitive | A session token.
  shared_config_files list @1.6 | AWS configuration files.
  shared_credentials_files list @1.6 | AWS credentials files.
  shared_credentials_file deprecated | Use \`shared_credentials_files\` instead.
  allowed_account_ids list @1.6 | The only accounts that may be used.
  forbidden_account_ids list @1.6 | Accounts that may not be used.
  assume_role @1.6 | A role to assume.${nest(2, ROLE)}
    external_id | The external id that the role asks for.
    source_identity @tf | Who is assuming the role.
    tags map | Session tags.
    transitive_tag_keys list | The session tags that later sessions inherit.
  assume_role_with_web_identity @1.6 | A role to assume with an OIDC token.${nest(2, ROLE)}
    web_identity_token sensitive | The token.
    web_identity_token_file | A file that holds the token.
  role_arn,session_name,external_id,assume_role_policy deprecated @tofu @tf:-1.10 | Use \`assume_role\` instead.
  assume_role_duration_seconds number deprecated @tofu @tf:-1.10 | Use \`assume_role\` instead.
  assume_role_policy_arns,assume_role_transitive_tag_keys list deprecated @tofu @tf:-1.10 | Use \`assume_role\` instead.
  assume_role_tags map deprecated @tofu @tf:-1.10 | Use \`assume_role\` instead.
  endpoints @1.6 | Other URLs for AWS services.
    s3,dynamodb,iam,sts | The service's URL.
    sso @tf | The service's URL.
  endpoint,dynamodb_endpoint,iam_endpoint,sts_endpoint deprecated | Use \`endpoints\` instead.
  sts_region @1.6 | The region for STS.
  use_path_style bool @1.6 | Puts the bucket in the URL's path, not its host.
  force_path_style bool deprecated | Use \`use_path_style\` instead.
  use_dualstack_endpoint bool @1.6 | Uses endpoints that have IPv6.
  use_fips_endpoint bool @1.6 | Uses FIPS endpoints.
  use_legacy_workflow bool deprecated @-1.8 | Looks for credentials in the old order.
  custom_ca_bundle @1.6 | A file of certificate authorities to trust.
  insecure bool @1.6 | Skips the check of the server's certificate.
  http_proxy,https_proxy @1.6 | A proxy for requests of this scheme.
  no_proxy @1.6 | Hosts to reach without a proxy, with commas between.
  ec2_metadata_service_endpoint @1.6 | The URL of the instance metadata service.
  ec2_metadata_service_endpoint_mode =IPv4,IPv6 @1.6 | How to reach the instance metadata service.
  max_retries number | How often to retry a request.
  retry_mode =standard,adaptive @1.6 | How retries are paced.
  skip_credentials_validation bool | Does not check the credentials with STS.
  skip_metadata_api_check bool | Does not ask the instance metadata service.
  skip_region_validation bool | Accepts any name of a region.
  skip_requesting_account_id bool @1.6 | Does not look up the account.
  skip_s3_checksum bool @1.6 | Uploads without a checksum, for stores that refuse one.`;
