import { nest } from "./notation.js";

const METHOD = `
method as:address | The method to use, as \`method.TYPE.NAME\`.
fallback {} | What to try when the method cannot read the data.
  method as:address | The older method.`;

const TARGET = `${METHOD}
enforced bool | Refuses to write it unencrypted.`;

/** The body of a `terraform` block. */
export const SETTINGS = `
required_version | The versions of the engine that may run this module.
experiments as:keyword | A list of experimental language features to turn on.
language as:keyword =TF2021 | The edition of the language.
required_providers {*} open | The providers that this module needs, by local name.
provider_meta {*} <provider> open | Facts about this module, for a provider that asks for them.
backend {} <type> | Where state is kept.
cloud {} @1.1 | Keeps state, and may run plans, in a hosted service.
  organization | The organisation that holds the workspaces.
  hostname | The service's host.
  token sensitive | A token for the service. The CLI configuration is a better place for it.
  workspaces {} | The workspaces that this root uses.
    name | The one workspace to use.
    tags any | The tags that select workspaces.
    project @1.6 | The project that holds them.
encryption {} @tofu:1.7 | Encrypts state and plan files.
  key_provider {*} <type> <name> | A source of keys.
    encrypted_metadata_alias @1.9 | The name that its metadata is stored under, so that the block can be renamed.
  method {*} <type> <name> | A way to encrypt.
  state {} | How state is encrypted.${nest(2, TARGET)}
  plan {} | How plan files are encrypted.${nest(2, TARGET)}
  remote_state_data_sources {} | How other roots' states are decrypted.
    default {} | For every \`terraform_remote_state\`.${nest(3, METHOD)}
    remote_state_data_source {*} <name> | For one \`terraform_remote_state\`.${nest(3, METHOD)}`;

/** An entry of `required_providers`. */
export const REQUIREMENT = `
entry | A provider that this module needs.
  source | Its address, such as \`hashicorp/aws\`.
  version | The versions to accept.
  configuration_aliases as:provider | The aliased configurations that callers must hand over.`;

/** OpenTofu's key providers, each as a block. Those that are open also take their cloud's login settings. */
export const KEY_PROVIDERS = `
pbkdf2 {} | Derives a key from a passphrase.
  passphrase sensitive | At least 16 characters.
  chain any @1.10 | Another key provider, whose key is the passphrase.
  key_length number | The key's size in bytes.
  iterations number | How many rounds to hash.
  salt_length number | The salt's size in bytes.
  hash_function =sha256,sha512 | The hash to use.
aws_kms {} open | Makes data keys with AWS KMS.
  kms_key_id required | The KMS key.
  key_spec required =AES_128,AES_256 | The kind of data key.
  region | The key's region.
  profile | The AWS profile to use.
gcp_kms {} open | Wraps keys with Google Cloud KMS.
  kms_encryption_key required | The KMS key's full name.
  key_length number required | The key's size in bytes.
  credentials sensitive | A service account's key, or its path.
azure_vault {} open @1.11 | Wraps keys with Azure Key Vault.
  vault_uri required | The vault's URL.
  vault_key_name required | The key in the vault.
  key_length number required | The key's size in bytes.
  symmetric bool | Whether the vault's key is symmetric.
  symmetric_key_size number | The size of that key in bits.
openbao {} | Makes data keys with OpenBao's transit engine.
  key_name required | The transit key.
  address | The server's URL.
  token sensitive | A token for the server.
  transit_engine_path | Where the transit engine is mounted.
  key_length number | The key's size in bytes.
external {} open @1.10 | Gets keys from a program.
  command list required | The program and its arguments.`;

/** OpenTofu's encryption methods, each as a block. */
export const METHODS = `
aes_gcm {} | Encrypts with AES-GCM.
  keys any required | The key provider, as \`key_provider.TYPE.NAME\`.
  aad any | More data to authenticate.
unencrypted {} | Leaves data as it is, for moving to or from encryption.
external {} @1.10 | Encrypts with a program.
  encrypt_command list required | The program that encrypts, with its arguments.
  decrypt_command list required | The program that decrypts, with its arguments.
  keys any | The key provider, as \`key_provider.TYPE.NAME\`.`;
