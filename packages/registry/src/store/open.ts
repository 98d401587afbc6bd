import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { networkFetch } from "@chant/core/internal";
import { awsCredentials } from "./aws-credentials.js";
import { readProfile, type StoreContext } from "./aws-profile.js";
import { directoryStore } from "./directory.js";
import { StoreError } from "./error.js";
import { s3Store } from "./s3.js";
import type { Store } from "./store.js";

const HINT = "Give a directory, s3://BUCKET or s3://BUCKET/PATH.";

/** Opens a directory or `s3://bucket/path`. It writes nothing and sends nothing. */
export async function openStore(location: string, context: StoreContext): Promise<Store> {
  if (location.startsWith("s3://")) return openBucket(location, context);
  const path = pathOf(location);
  // A URL is not repeated, since it may hold a password.
  if (path.trim() === "" || /^[a-z][a-z0-9+.-]+:[/:]/i.test(path)) {
    throw new StoreError(
      "registry-store-invalid",
      "The store is neither a directory nor an S3 bucket.",
      HINT,
    );
  }
  // No shell expands it in a config, and the store would be a folder named ~ in the checkout.
  if (/^~(?:[/\\]|$)/.test(path)) {
    throw new StoreError(
      "registry-store-invalid",
      "The store's path starts with ~.",
      "Write the path in full.",
    );
  }
  const directory = resolve(context.cwd, path);
  const found = await stat(directory).catch(() => undefined);
  if (found?.isDirectory() === false) {
    throw new StoreError("registry-store-invalid", `The store ${directory} is not a directory.`, HINT);
  }
  return directoryStore(directory);
}

/** Empty for a file URL that stands for no path. */
function pathOf(location: string): string {
  try {
    return location.startsWith("file:///") ? fileURLToPath(location) : location;
  } catch {
    return "";
  }
}

async function openBucket(location: string, context: StoreContext): Promise<Store> {
  const { env } = context;
  const [bucket = "", ...path] = location.slice("s3://".length).split("/");
  const profile = await readProfile(context);
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || profile.get("region") || "us-east-1";
  const style = profile.get("s3.addressing_style");
  return s3Store({
    bucket,
    path: path.join("/"),
    region,
    endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || profile.get("endpoint_url"),
    pathStyle: style === "path" || style === "virtual" ? style === "path" : undefined,
    fetch: networkFetch(env),
    credentials: awsCredentials(context, profile, region),
  });
}
