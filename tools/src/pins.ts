/** A conda-forge package at one version. Each is installed on first need, in a prefix of its own. */
export interface Pin {
  readonly package: string;
  readonly version: string;
}

/** Programs, by the name of their executable. To add one, add a row. */
export const programs = {
  tofu: { package: "opentofu", version: "1.11.5" },
  terraform: { package: "terraform", version: "1.15.5" },
  terragrunt: { package: "terragrunt", version: "1.0.6" },
  coredns: { package: "coredns", version: "1.8.4" },
  moto_server: { package: "moto", version: "5.1.22" },
  aws: { package: "awscli", version: "2.36.47" },
  bash: { package: "bash", version: "5.2.37" },
  zsh: { package: "zsh", version: "5.9" },
  fish: { package: "fish", version: "4.6.0" },
  nvim: { package: "nvim", version: "0.12.2" },
  nginx: { package: "nginx", version: "1.31.1" },
  actionlint: { package: "actionlint", version: "1.7.12" },
  shellcheck: { package: "shellcheck", version: "0.11.0" },
  "check-jsonschema": { package: "check-jsonschema", version: "0.35.0" },
  gitea: { package: "gitea", version: "1.25.5" },
  tflint: { package: "tflint", version: "0.62.1" },
  temporal: { package: "temporalio-cli", version: "1.7.0" },
} as const satisfies Record<string, Pin>;

/** Providers of the `hashicorp` namespace, by type. To add one, add a row. */
export const providers: Readonly<Record<string, Pin>> = {
  aws: { package: "terraform-provider-aws", version: "6.46.0" },
  local: { package: "terraform-provider-local", version: "2.9.0" },
  null: { package: "terraform-provider-null", version: "3.3.0" },
  random: { package: "terraform-provider-random", version: "3.9.0" },
};

/** The name of a pinned program. */
export type ProgramName = keyof typeof programs;
