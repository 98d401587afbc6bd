import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { networkFetch } from "@chant/core/internal";
import * as z from "zod";
import type { Profile, StoreContext } from "./aws-profile.js";
import { elementTexts, errorCode } from "./aws-xml.js";
import { hasCode } from "./directory-write.js";
import { StoreError } from "./error.js";
import { awsDomain, checkEndpoint, type S3Credentials, unreachable } from "./s3.js";

interface Lease extends S3Credentials {
  readonly expires?: number;
}

const RENEW_MS = 60_000;
const TIMEOUT_MS = 60_000;

const issuedSchema = z.object({
  AccessKeyId: z.string().min(1),
  SecretAccessKey: z.string().min(1),
  SessionToken: z.string().nullish(),
  Expiration: z.string().nullish(),
});

/** Finds credentials when they are first needed, and again shortly before they expire. */
export function awsCredentials(
  context: StoreContext,
  profile: Profile,
  region: string,
): () => Promise<S3Credentials> {
  let lease: Lease | undefined;
  let pending: Promise<Lease> | undefined;
  return async () => {
    if (lease !== undefined && (lease.expires ?? Infinity) - Date.now() > RENEW_MS) return lease;
    pending ??= find(context, profile, region).finally(() => {
      pending = undefined;
    });
    lease = await pending;
    return lease;
  };
}

function problem(message: string, hint: string): StoreError {
  return new StoreError("registry-credentials", message, hint);
}

async function find(context: StoreContext, profile: Profile, region: string): Promise<Lease> {
  const { env } = context;
  if (env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY) {
    const sessionToken = env.AWS_SESSION_TOKEN;
    return { accessKeyId: env.AWS_ACCESS_KEY_ID, secretAccessKey: env.AWS_SECRET_ACCESS_KEY, sessionToken };
  }
  if (env.AWS_ACCESS_KEY_ID || env.AWS_SECRET_ACCESS_KEY) {
    throw problem("Only one of AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY is set.", "Set both, or neither.");
  }
  if (!env.AWS_PROFILE && env.AWS_ROLE_ARN && env.AWS_WEB_IDENTITY_TOKEN_FILE) {
    return assumeRole(context, region, env.AWS_ROLE_ARN, env.AWS_WEB_IDENTITY_TOKEN_FILE);
  }
  const [role, tokenFile] = [profile.get("role_arn"), profile.get("web_identity_token_file")];
  if (role && tokenFile) return assumeRole(context, region, role, tokenFile);
  const [accessKeyId, secretAccessKey] = [
    profile.get("aws_access_key_id"),
    profile.get("aws_secret_access_key"),
  ];
  // Beside a role, keys are only the means to assume it.
  if (accessKeyId && secretAccessKey && !role) {
    return { accessKeyId, secretAccessKey, sessionToken: profile.get("aws_session_token") };
  }
  return askCli(context);
}

function leaseOf(issued: unknown): Lease {
  const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = issuedSchema.parse(issued);
  return {
    accessKeyId: AccessKeyId,
    secretAccessKey: SecretAccessKey,
    sessionToken: SessionToken ?? undefined,
    expires: Date.parse(Expiration ?? "") || Infinity,
  };
}

async function assumeRole(
  { cwd, env }: StoreContext,
  region: string,
  role: string,
  file: string,
): Promise<Lease> {
  const token = await readFile(resolve(cwd, file), "utf8").catch(() => {
    throw problem(
      "Cannot read the web identity token file.",
      "Set AWS_WEB_IDENTITY_TOKEN_FILE to a file's path.",
    );
  });
  const url = checkEndpoint(
    env.AWS_ENDPOINT_URL_STS || env.AWS_ENDPOINT_URL || `https://sts.${awsDomain(region)}`,
  );
  const body = new URLSearchParams({
    Action: "AssumeRoleWithWebIdentity",
    Version: "2011-06-15",
    RoleArn: role,
    RoleSessionName: env.AWS_ROLE_SESSION_NAME || "chant",
    WebIdentityToken: token.trim(),
  });
  const xml = await networkFetch(env)(url, {
    method: "POST",
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.text())
    .catch((error: unknown) => {
      throw unreachable(url, error);
    });
  try {
    return leaseOf(
      Object.fromEntries(Object.keys(issuedSchema.shape).map((name) => [name, elementTexts(xml, name)[0]])),
    );
  } catch {
    throw problem(
      `Cannot assume ${role} with the web identity token (${errorCode(xml) || "no credentials came back"}).`,
      "Check the role's trust policy, and that the token has not expired.",
    );
  }
}

/** The CLI knows single sign-on, chains of roles, and the roles of containers and instances. */
async function askCli({ cwd, env }: StoreContext): Promise<Lease> {
  const args = ["configure", "export-credentials", "--format", "process"];
  try {
    const { stdout } = await promisify(execFile)("aws", args, { cwd, env, timeout: TIMEOUT_MS });
    return leaseOf(JSON.parse(stdout));
  } catch (error) {
    // What it printed may hold a secret.
    throw problem(
      `Found no AWS credentials${env.AWS_PROFILE ? ` for the profile ${env.AWS_PROFILE}` : ""}.`,
      hasCode(error, "ENOENT")
        ? "Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or install the AWS CLI for single sign-on and roles."
        : "Run `aws configure export-credentials` to see why, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
    );
  }
}
