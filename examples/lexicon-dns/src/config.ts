import { isIP } from "node:net";
import * as z from "zod";

/** The name server that drift asks. */
export interface Server {
  readonly address: string;
  readonly port: number;
  readonly timeoutSeconds: number;
}

/** The `dns` section of the config. */
export interface DnsConfig {
  readonly server?: Server | undefined;
  readonly secrets: readonly string[];
}

export const configSchema: z.ZodType<DnsConfig> = z.strictObject({
  server: z
    .strictObject({
      // A host name would have to go through the system's resolver.
      address: z.string().refine((text) => isIP(text) !== 0, "must be an IP address"),
      port: z.int().min(1).max(65535).default(53),
      timeoutSeconds: z.number().positive().max(600).default(5).describe("For each question"),
    })
    .optional()
    .describe("The authoritative name server that drift asks"),
  secrets: z.array(z.string().min(1)).default([]).describe("Globs of addresses whose values are secret"),
});
