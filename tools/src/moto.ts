import { type ChildProcess, spawn } from "node:child_process";
import { cleanEnv } from "./environment.js";
import { type Machine, thisMachine } from "./machine.js";
import { type AwsApi, awsApi, region } from "./moto-api.js";
import { program } from "./programs.js";

/** A running moto: an emulator of AWS that keeps everything in memory. */
export interface Moto extends AwsApi {
  readonly url: string;
  /** Points the AWS provider and the S3 backend here. Spread it over `engineEnv(["aws"])`. */
  readonly env: Readonly<Record<string, string>>;
  /** A `terraform` block with an S3 backend, and a `provider` block. Create the bucket first. */
  hcl(state: { readonly bucket: string; readonly key: string }): string;
  stop(): Promise<void>;
}

/** Starts moto on a free loopback port. Throws if it is missing, so skip on `program("moto_server")`. */
export async function startMoto(machine: Machine = thisMachine()): Promise<Moto> {
  const path = await program("moto_server", machine);
  if (path === undefined) throw new Error("moto_server is missing.");
  const child = spawn(path, ["--host", "127.0.0.1", "--port", "0"], {
    // Loading the stock machine images takes seconds.
    env: { ...cleanEnv(machine), MOTO_EC2_LOAD_DEFAULT_AMIS: "false" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));
  const url = await announcedUrl(child);
  return {
    url,
    env: {
      AWS_ENDPOINT_URL: url,
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_REGION: region,
      AWS_EC2_METADATA_DISABLED: "true",
    },
    ...awsApi(url),
    hcl: ({ bucket, key }) => settings(url, bucket, key),
    async stop() {
      process.off("exit", kill);
      kill();
      await closed;
    },
  };
}

function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = "";
    const listen = (chunk: Buffer): void => {
      said += chunk.toString();
      const url = /Running on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(said)?.[1];
      if (url === undefined) return;
      // It logs each request, and would block on a full pipe.
      child.stderr?.off("data", listen).resume();
      resolve(url);
    };
    child.stderr?.on("data", listen);
    child.once("error", reject);
    child.once("close", () => reject(new Error(`moto_server ended before it was ready.\n${said}`)));
  });
}

/** Named in the provider block too, so that a run without `env` still stays on loopback. */
const services = [
  "autoscaling",
  "dynamodb",
  "ec2",
  "elbv2",
  "iam",
  "kms",
  "s3",
  "sqs",
  "ssm",
  "sts",
] as const;

function settings(url: string, bucket: string, key: string): string {
  return `terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
  backend "s3" {
    bucket                      = ${JSON.stringify(bucket)}
    key                         = ${JSON.stringify(key)}
    region                      = "${region}"
    endpoints                   = { s3 = "${url}" }
    use_path_style              = true
    use_lockfile                = true
    skip_credentials_validation = true
    skip_metadata_api_check     = true
    skip_requesting_account_id  = true
  }
}

provider "aws" {
  region                      = "${region}"
  access_key                  = "test"
  secret_key                  = "test"
  s3_use_path_style           = true
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true

  endpoints {
${services.map((service) => `    ${service} = "${url}"`).join("\n")}
  }
}
`;
}
