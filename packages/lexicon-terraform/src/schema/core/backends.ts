import { S3_BACKEND } from "./s3-backend.js";

/**
 * The backends, each as a block. No argument is required, as `-backend-config` or the environment may give
 * it. Those that gain arguments with most releases are open.
 */
export const BACKENDS = `${S3_BACKEND}
local {} | Keeps state in a file.
  path | The state file.
  workspace_dir | The folder for other workspaces' states.
remote {} | Keeps state, and may run plans, in a hosted service.
  hostname | The service's host.
  organization | The organisation that holds the workspaces.
  token sensitive | A token for the service.
  workspaces {} | The workspaces that this root uses.
    name | The one workspace to use.
    prefix | The start of the names of several workspaces.
azurerm {} open | Keeps state in Azure Blob Storage.
  storage_account_name | The storage account.
  container_name | The container.
  key | The name of the state's blob.
  resource_group_name | The storage account's resource group.
  subscription_id | The storage account's subscription.
  tenant_id | The tenant to log in to.
  environment | The Azure cloud, such as \`public\`.
  metadata_host | The host that describes a custom cloud.
  endpoint deprecated | The URL of Resource Manager.
  snapshot bool | Takes a snapshot of the blob before each change.
  lookup_blob_endpoint bool @tf:1.11 | Asks Azure for the account's URL.
  timeout_seconds number @tofu:1.9 | How long a request may take.
  access_key sensitive | The storage account's key.
  sas_token sensitive | A shared access signature.
  use_azuread_auth bool | Reaches the blob with Entra ID, not a key.
  use_cli bool @1.11 | Logs in through the Azure CLI.
  use_msi bool | Logs in with a managed identity.
  msi_endpoint | The URL that gives the managed identity's tokens.
  use_aks_workload_identity bool @1.11 | Logs in with an AKS workload identity.
  use_oidc bool | Logs in with an OIDC token.
  oidc_token sensitive | The OIDC token.
  oidc_token_file_path | A file that holds the OIDC token.
  oidc_request_url | Where to ask for an OIDC token.
  oidc_request_token sensitive | The bearer token for that request.
  ado_pipeline_service_connection_id @tf:1.11 | The Azure DevOps service connection.
  client_id | The application to log in as.
  client_id_file_path @1.11 | A file that holds the application's id.
  client_secret sensitive | The application's secret.
  client_secret_file_path @1.11 | A file that holds the application's secret.
  client_certificate sensitive @1.11 | The application's PKCS#12 bundle, in base64.
  client_certificate_path | A file that holds that bundle.
  client_certificate_password sensitive | The bundle's password.
gcs {} | Keeps state in Google Cloud Storage.
  bucket | The bucket.
  prefix | The folder of states in the bucket.
  credentials sensitive | A service account's key, or its path.
  access_token sensitive | An OAuth token.
  impersonate_service_account | A service account to act as.
  impersonate_service_account_delegates list | The chain of accounts that leads to it.
  encryption_key sensitive | Your own encryption key, in base64.
  kms_encryption_key | The Cloud KMS key to encrypt with.
  storage_custom_endpoint | Another URL for the storage API.
  universe_domain @tofu:1.11 | The domain of a sovereign cloud.
http {} | Keeps state at a URL.
  address | The state's URL.
  update_method | The method that writes state. The default is \`POST\`.
  lock_address | The URL that takes a lock.
  lock_method | The method that takes a lock. The default is \`LOCK\`.
  unlock_address | The URL that releases a lock.
  unlock_method | The method that releases a lock. The default is \`UNLOCK\`.
  username | The user for basic authentication.
  password sensitive | The password for basic authentication.
  headers map @tofu:1.7 | Headers to send with each request.
  skip_cert_verification bool | Skips the check of the server's certificate.
  retry_max number | How often to retry a request.
  retry_wait_min number | The shortest wait between tries, in seconds.
  retry_wait_max number | The longest wait between tries, in seconds.
  client_ca_certificate_pem | The authority to check the server against.
  client_certificate_pem | The client's certificate.
  client_private_key_pem sensitive | The client's private key.
consul {} | Keeps state in Consul's key-value store.
  path | The state's key.
  address | The agent's host and port.
  scheme =http,https | How to reach the agent.
  datacenter | The datacenter.
  access_token sensitive | An ACL token.
  http_auth sensitive | \`USER:PASSWORD\` for basic authentication.
  gzip bool | Compresses the state.
  lock bool | Whether to lock the state.
  ca_file | A file of the authority to check the agent against.
  cert_file | A file of the client's certificate.
  key_file | A file of the client's private key.
pg {} | Keeps state in PostgreSQL.
  conn_str sensitive | The connection string.
  schema_name | The schema that holds the table.
  table_name @tofu:1.10 | The table of states.
  index_name @tofu:1.10 | The table's index.
  skip_schema_creation bool | Expects the schema to exist.
  skip_table_creation bool | Expects the table to exist.
  skip_index_creation bool | Expects the index to exist.
kubernetes {} | Keeps state in a Kubernetes secret.
  secret_suffix | The end of the secret's name.
  namespace | The secret's namespace.
  labels map | Labels for the secret and its lease.
  in_cluster_config bool | Logs in as the pod's service account.
  load_config_file bool | Reads a kubeconfig file.
  config_path | A kubeconfig file.
  config_paths list | Several kubeconfig files.
  config_context | The context to use.
  config_context_auth_info | The kubeconfig's user to use.
  config_context_cluster | The kubeconfig's cluster to use.
  host | The API server's URL.
  username | The user for basic authentication.
  password sensitive | The password for basic authentication.
  token sensitive | A service account's token.
  insecure bool | Skips the check of the server's certificate.
  client_certificate | The client's certificate.
  client_key sensitive | The client's private key.
  cluster_ca_certificate | The authority to check the server against.
  exec {*} | A program that gives credentials.
    api_version | The version of the credentials' API.
    command | The program.
    args list | Its arguments.
    env map | Environment variables to add.
cos {} open | Keeps state in Tencent Cloud Object Storage.
  bucket | The bucket.
  prefix | The folder of states in the bucket.
  key | The state's name.
  region | The bucket's region.
  secret_id,secret_key sensitive | A half of an access key.
  security_token sensitive | A session token.
  endpoint @tf | Another URL for the storage API.
  domain @tf | The root domain of the APIs.
  encrypt bool | Has the server encrypt the state.
  acl | A canned ACL for the state.
  accelerate bool | Uses global acceleration.
  profile @tf | The profile to use.
  shared_credentials_dir @tf | The folder of credentials.
  cam_role_name @tf | The instance's role to log in with.
  assume_role {} | A role to assume.
    role_arn | The role.
    session_name | The session's name.
    session_duration number | How long the session lasts, in seconds.
    policy | A policy that narrows the session's rights.
    external_id @tf | The external id that the role asks for.
oss {} open | Keeps state in Alibaba Cloud Object Storage.
  bucket | The bucket.
  prefix | The folder of states in the bucket.
  key | The state's name.
  region | The bucket's region.
  endpoint | Another URL for the storage API.
  sts_endpoint | Another URL for STS.
  access_key,secret_key sensitive | A half of an access key.
  security_token sensitive | A session token.
  ecs_role_name | The instance's role to log in with.
  profile | The profile to use.
  shared_credentials_file | A file of credentials.
  encrypt bool | Has the server encrypt the state.
  acl | A canned ACL for the state.
  tablestore_endpoint | The URL of Tablestore, for locks.
  tablestore_instance_name @tf | The Tablestore instance.
  tablestore_table | The table for locks.
  assume_role_role_arn | A role to assume.
  assume_role_session_name | The session's name.
  assume_role_policy | A policy that narrows the session's rights.
  assume_role_session_expiration number | How long the session lasts, in seconds.
  assume_role {} deprecated | Use the \`assume_role_\` arguments instead.
    role_arn | The role.
    session_name | The session's name.
    policy | A policy that narrows the session's rights.
    session_expiration number | How long the session lasts, in seconds.
oci {} open @tf:1.12 | Keeps state in Oracle Cloud Object Storage.
  bucket | The bucket.
  namespace | The bucket's namespace.
  key | The state's name.
  region | The bucket's region.
  workspace_key_prefix | The prefix of other workspaces' states.
  auth | How to log in, such as \`APIKey\`.
  config_file_profile | The profile to use.
  tenancy_ocid | The tenancy.
  user_ocid | The user.
  fingerprint | The API key's fingerprint.
  private_key sensitive | The API key.
  private_key_path | A file that holds the API key.
  private_key_password sensitive | The API key's password.
  kms_key_id | The vault's key to encrypt with.
  sse_customer_key sensitive | Your own encryption key, in base64.
  sse_customer_key_sha256 | That key's hash, in base64.
  sse_customer_algorithm | That key's algorithm.
artifactory,etcd,etcdv3,manta,swift {} open deprecated @tf:-1.3 | A backend that Terraform 1.3 removed.`;
