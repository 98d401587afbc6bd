/** A program that a pipeline can install, by the name of its executable. */
export type ToolName = "tofu" | "terraform" | "terragrunt";

/** One version of a program for Linux. */
export interface Release {
  readonly version: string;
  /** `{version}` and `{arch}` are filled in. */
  readonly url: string;
  readonly sha256: { readonly amd64?: string | undefined; readonly arm64?: string | undefined };
}

export const TITLES: Readonly<Record<ToolName, string>> = {
  tofu: "OpenTofu",
  terraform: "Terraform",
  terragrunt: "Terragrunt",
};

/** The makers' own releases. To move one, copy the sums from its SHA256SUMS, and update the docs. */
export const RELEASES: Readonly<Record<ToolName, Release>> = {
  tofu: {
    version: "1.11.5",
    url: "https://github.com/opentofu/opentofu/releases/download/v{version}/tofu_{version}_linux_{arch}.zip",
    sha256: {
      amd64: "901121681e751574d739de5208cad059eddf9bd739b575745cf9e3c961b28a13",
      arm64: "1b79f8fe3cbf7ac0540507bb6bd0ecab1675c78393bbf492867eaabb79840eec",
    },
  },
  terraform: {
    version: "1.15.5",
    url: "https://releases.hashicorp.com/terraform/{version}/terraform_{version}_linux_{arch}.zip",
    sha256: {
      amd64: "702b2136af6728c8ff037f843dd2dbce2b7ad88786b7381d1d72aefa250f601c",
      arm64: "06e7b48de826146c6d9331ba35b13da12332d8392be30d1dd6b789ba4713fff0",
    },
  },
  terragrunt: {
    version: "1.0.5",
    url: "https://github.com/gruntwork-io/terragrunt/releases/download/v{version}/terragrunt_linux_{arch}",
    sha256: {
      amd64: "729d59f7655e25e8db4abd73a422d002d80720ef1edbd2f4a03322e79e444101",
      arm64: "36dd76fe7f211aedf79920f6f1794eed22e7d7142fe969f4cfff5d863f6593f3",
    },
  },
};
