/** What only chant itself has a use for. Windows ignores the case of a variable's name. */
const OWN = /^CHANT_(?:APPROVAL_KEY|ROLLOUT_TOKEN|REGISTRY_.*)$/i;

/** What lets its holder into a Temporal namespace. Temporal's provider reads `TEMPORAL_CLOUD_*` instead. */
const TEMPORAL = /^TEMPORAL_(?:API_KEY|TLS_CLIENT_KEY_(?:DATA|PATH)|CODEC_AUTH|GRPC_META_.*)$/i;

export type Secrets = Readonly<Record<string, string | undefined>>;

/** Takes chant's own secrets out of an environment, so that no lexicon finds them and no process inherits them. */
export function takeSecrets(env: NodeJS.ProcessEnv): Secrets {
  const taken = Object.entries(env).filter(([name]) => OWN.test(name) || TEMPORAL.test(name));
  for (const [name] of taken) delete env[name];
  return Object.fromEntries(taken);
}
