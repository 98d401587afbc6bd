/** A known reason for an engine to fail. The engines give no codes, so their wording decides. */
export interface Cause {
  readonly code: string;
  /** Tried on an error's summary and detail, joined in one line. */
  readonly pattern: RegExp;
  readonly message: string;
  readonly hint: string;
  /** Whether trying again may work: always, or when the error also matches this. */
  readonly transient?: true | RegExp;
}

const SERVER_ERROR =
  /(?:Status ?Code[:=]?|response code:?|googleapi: Error|unexpected status|returned error:) ?50[0234]\b|50[0234] (?:Internal Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out)|ServiceUnavailable|InternalFailure|HTTP remote state internal server error/i;

/** A name that does not resolve, a bad certificate and a 404 are mistakes, which waiting does not mend. */
export const PASSING_FAULT = new RegExp(
  `^(?!.*(?:no such host|x509:|NoSuchBucket)).*(?:${[
    SERVER_ERROR.source,
    "dial tcp|i/o timeout|handshake timeout|Client\\.Timeout|deadline exceeded|timed out",
    "connection re(?:fused|set)|broken pipe|(?:unexpected|early|:) EOF",
    "giving up after|maximum number of attempts|failed after \\d+ attempts|incorrect response size",
  ].join("|")})`,
  "i",
);

export const ENCRYPTED_STATE: Cause = {
  code: "encrypted-state",
  pattern: /state file is encrypted|decryption failed|unable to (?:fetch|generate) encryption key/i,
  message: "The state is encrypted and could not be decrypted.",
  hint: "Use OpenTofu, and give it the key through TF_ENCRYPTION or the variables of the encryption block.",
};

export const CORRUPT_STATE: Cause = {
  code: "corrupt-state",
  pattern:
    /Unsupported state file format|state file (?:could not be parsed|does not have)|Invalid state file/i,
  message: "The state is not a valid state file.",
  hint: "Restore it from a backup or an earlier version. If OpenTofu encrypted it, set `binary: tofu`.",
};

export const MISSING_WORKSPACE: Cause = {
  code: "missing-workspace",
  pattern:
    /workspace "[^"]*" does not exist|workspaces not supported|No existing workspaces|Invalid workspace name/i,
  message: "The workspace does not exist.",
  hint: "Correct `workspace` in the root's config, or TF_WORKSPACE. chant never creates a workspace.",
};

export const REMOTE_EXECUTION: Cause = {
  code: "remote-execution",
  pattern: /Saving a generated plan is currently not supported|Run variables are currently not supported/i,
  message: "This root's plans run remotely, where chant cannot read them.",
  hint: 'Use `--read state`. If the root can be planned on this machine, add TF_FORCE_LOCAL_BACKEND: "1" to its `env`.',
};

export const NOT_INITIALISED: Cause = {
  code: "not-initialised",
  pattern:
    /Backend initialization required|Backend configuration changed|Inconsistent dependency lock file|Required plugins are not installed|Module not installed|Module (?:source|version requirements) ha(?:s|ve) changed|Missing required provider|unavailable provider|(?:Terraform|Cloud|backend) initialization required/i,
  message: "The root is not initialised, or its initialisation is out of date.",
  hint: "Run `init` in the root, or leave out --no-init to let chant initialise it outside the checkout.",
};

/** The first match wins: a corrupt state, for one, is reported inside a locking error. */
export const CAUSES: readonly Cause[] = [
  {
    code: "version-mismatch",
    pattern:
      /Unsupported (?:OpenTofu|Terraform) Core version|Incompatible module|created by (?:OpenTofu|Terraform) v|state file uses format version|managed by newer provider version/i,
    message: "The engine or a provider is not of a version that this root accepts.",
    hint: "Install a version that fits, and name it with `binary` in the root's config. `chant doctor` shows the versions.",
  },
  {
    code: "missing-variable",
    pattern: /No value for required variable|Failed to request input from user for variable/i,
    message: "A required variable has no value.",
    hint: "Set TF_VAR_<name>, or list a file under `varFiles` in the root's config. TF_CLI_ARGS is ignored.",
  },
  ENCRYPTED_STATE,
  CORRUPT_STATE,
  {
    code: "no-credentials",
    pattern:
      /No valid credential sources|NoCredentialProviders|ExpiredToken|InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|failed to (?:get shared config profile|refresh cached)|could not find default credentials|invalid_grant|az login|unable to build authorizer|Required token could not be found|endpoint requires auth|401 Unauthorized|StatusCode: 401/i,
    message: "Credentials are missing, wrong or expired.",
    hint: "Sign in, or give the credentials through the environment or the root's `env`. Read-only ones are enough.",
  },
  // Google reports throttling as a 403.
  {
    code: "throttled",
    pattern:
      /\bThrottl(?:ing|ed)(?:Exception)?:|RequestLimitExceeded|RequestThrottled|TooManyRequests|Too Many Requests|\bSlowDown\b|Rate exceeded|rateLimitExceeded|rate limit exceeded|(?:Status ?Code[:=]?|response code:?|googleapi: Error) ?429\b/i,
    message: "A service refused to answer so many requests.",
    hint: "Try again with a lower --concurrency.",
    transient: true,
  },
  {
    code: "access-denied",
    pattern:
      /AccessDenied|UnauthorizedOperation|AuthorizationFailed|endpoint invalid auth|403 Forbidden|(?:StatusCode:|Error) 403/,
    message: "The credentials may not read something that this root needs.",
    hint: "Grant read access to the state and to the root's resources. Only --lock needs to write.",
  },
  {
    code: "state-locked",
    pattern: /Error acquiring the state lock.*(?:Lock Info|already locked|temporarily unavailable)/i,
    message: "Someone else holds the state lock.",
    hint: "Wait for them to finish, or leave out --lock. If the lock is stale, release it with `force-unlock`.",
  },
  {
    code: "stale-plan",
    pattern: /Saved plan is stale|Saved plan does not match the given state/i,
    message: "The state changed between the plan and its apply, so nothing was applied.",
    hint: "Run it again once nobody else is applying this root.",
  },
  MISSING_WORKSPACE,
  REMOTE_EXECUTION,
  {
    code: "missing-upstream-state",
    pattern: /Unable to find remote state/i,
    message: "The state of a root that this one reads does not exist.",
    hint: "Apply that root first, or correct the `terraform_remote_state` block.",
  },
  NOT_INITIALISED,
  {
    code: "install-failed",
    pattern:
      /Failed to (?:query available provider packages|install provider|resolve provider packages|download module)|Incompatible provider version|Error accessing remote module registry|Unresolvable module version|Module not found/i,
    message: "A provider or module could not be installed.",
    hint: "Check the network, the registry credentials, and that .terraform.lock.hcl fits the version constraints.",
    transient: PASSING_FAULT,
  },
  {
    code: "backend-unreachable",
    pattern:
      /(?:Failed to get existing workspaces|(?:loading|refresh(?:ing)?|load|get(?:ting)?|acquiring the) state).*(?:dial tcp|no such host|timeout|connection re|giving up after|maximum number of attempts|HTTP response code|NoSuchBucket|does not exist)/i,
    message: "The backend could not be reached.",
    hint: "Check the network, and the backend's address in the root and its `backendConfig`.",
    transient: PASSING_FAULT,
  },
  {
    code: "service-failed",
    pattern: SERVER_ERROR,
    message: "A service answered with an error of its own.",
    hint: "Try again later.",
    transient: true,
  },
  {
    code: "provider-unreachable",
    pattern:
      /dial tcp|no such host|i\/o timeout|handshake timeout|connection re(?:fused|set)|maximum number of attempts/i,
    message: "A provider could not reach its service.",
    hint: "Check the network and the provider's endpoint, then try again.",
    transient: PASSING_FAULT,
  },
  {
    code: "invalid-root",
    pattern:
      /^(?:Invalid |Unsupported |Missing |Duplicate |Unclosed |Unterminated |Reference to undeclared|Argument or block definition required|Call to unknown function|Cycle:|Incorrect attribute value type|Error in function call|Variables not allowed|Unreadable module directory|No configuration files|Failed to read (?:variables )?file)/,
    message: "The configuration is not valid.",
    hint: "Correct it. `validate` or `plan` in the root shows every error, with its source.",
  },
];
