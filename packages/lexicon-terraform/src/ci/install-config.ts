import * as z from "zod";

const sum = z.string().regex(/^[\da-f]{64}$/, { error: "must be 64 hexadecimal digits, in lower case" });

// These reach a shell and a workflow file, so they hold nothing that either would expand.
const release = z
  .strictObject({
    version: z
      .string()
      .regex(/^\d+\.\d+\.\d+(?:-[\w.]+)?$/, { error: "must be a full version, such as 1.10.7" })
      .optional()
      .describe("The version to install. It needs sha256."),
    url: z
      .string()
      .regex(/^https?:\/\/[\w.:-]+\/(?:[\w.~:/?&=%+@,-]|\{version\}|\{arch\})+$/, {
        error: "must be a plain http or https URL with no credentials; it may hold {version} and {arch}",
      })
      .optional()
      .describe("A .zip, a .tar.gz or the program itself. {version} and {arch} are filled in."),
    sha256: z
      .strictObject({ amd64: sum.optional(), arm64: sum.optional() })
      .refine(({ amd64, arm64 }) => amd64 !== undefined || arm64 !== undefined, {
        error: "must have amd64, arm64 or both",
      })
      .optional()
      .describe("The checksum of the download, for each architecture that the runners have."),
  })
  .refine(({ version, sha256 }) => version === undefined || sha256 !== undefined, {
    error: "is needed with version: copy it from the release's SHA256SUMS file",
    path: ["sha256"],
  });

/** The `terraform.install` setting. */
export const installSchema = z
  .strictObject({ tofu: release.optional(), terraform: release.optional(), terragrunt: release.optional() })
  .optional()
  .describe("What the pipelines of `chant ci` install, in place of the pinned releases.");
