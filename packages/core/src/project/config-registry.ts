import * as z from "zod";

const text = z.string().min(1);

/** The `registry` section of the config. The registry checks the names in it when it uses them. */
export const registryConfigSchema = z.strictObject({
  store: text.optional().describe("A directory, from the project, or s3://BUCKET."),
  host: text.optional().describe("The host that sources name, such as modules.example.com."),
  prefix: z.string().optional().describe("A key prefix in the store, for all but the discovery document."),
  namespace: text.optional().describe("The namespace of modules that no entry of namespaces covers."),
  namespaces: z
    .record(z.string(), text)
    .optional()
    .describe("Namespaces by folder. The longest folder that holds a module wins."),
  system: text.optional().describe("The last part of each address, such as aws."),
  modules: z
    .array(text)
    .min(1)
    .optional()
    .describe("Globs of the module folders that publish --changed looks at. The default is every module."),
});

/** The checked `registry` section of the config. */
export interface RegistryConfig {
  readonly store?: string;
  readonly host?: string;
  readonly prefix?: string;
  readonly namespace?: string;
  readonly namespaces?: Readonly<Record<string, string>>;
  readonly system?: string;
  readonly modules?: readonly string[];
}
