import { type ClientConnectConfig, loadClientConnectConfig } from "@temporalio/envconfig";
import { Problem } from "./problem.js";

/** Which server to use. */
export interface ServerOptions {
  /** `HOST:PORT`. It outranks `TEMPORAL_ADDRESS` and the profile. */
  readonly address?: string | undefined;
  /** Holds Temporal's own variables, such as `TEMPORAL_NAMESPACE`, `TEMPORAL_API_KEY` and `TEMPORAL_PROFILE`. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Settings {
  readonly namespace: string;
  readonly connection: Pick<ClientConnectConfig["connectionOptions"], "tls" | "apiKey" | "metadata"> & {
    readonly address: string;
  };
}

/** Reads the variables and the profile as Temporal's own tools do. */
export function settingsOf({ address, env }: ServerOptions): Settings {
  // CI sets a variable to nothing when its secret is missing.
  const set = Object.entries(env).filter((entry): entry is [string, string] => Boolean(entry[1]));
  let loaded: ClientConnectConfig;
  try {
    loaded = load(Object.fromEntries(set));
  } catch (error) {
    // Later lines quote the file, which may hold a key.
    const [reason] = (error instanceof Error ? error.message : "").split("\n");
    throw new Problem({
      code: "temporal-settings",
      message: `Temporal's settings cannot be read: ${reason}`,
      hint: "Check the TEMPORAL_ variables, and the profile in temporal.toml.",
    });
  }
  const { tls, apiKey, metadata } = loaded.connectionOptions;
  const chosen = address ?? loaded.connectionOptions.address;
  if (!chosen || !/^(?:\[[\da-f:.]+\]|[\w.-]+)(?::\d{1,5})?$/i.test(chosen)) {
    throw new Problem({
      code: "temporal-settings",
      message: chosen ? "Temporal's address is not of the form HOST:PORT." : "Temporal's address is not set.",
      hint: "Give one such as --temporal 127.0.0.1:7233, with no scheme or path.",
    });
  }
  return { namespace: loaded.namespace ?? "default", connection: { address: chosen, tls, apiKey, metadata } };
}

function load(overrideEnvVars: Record<string, string>): ClientConnectConfig {
  try {
    return loadClientConnectConfig({ overrideEnvVars });
  } catch (error) {
    // The SDK trips over a file that has no profile at all.
    const profile = overrideEnvVars.TEMPORAL_PROFILE;
    if (!(error instanceof TypeError && error.message.includes(`(reading '${profile ?? "default"}')`)))
      throw error;
    if (profile) throw new Error(`there is no profile "${profile}".`);
    return loadClientConnectConfig({ overrideEnvVars, disableFile: true });
  }
}
