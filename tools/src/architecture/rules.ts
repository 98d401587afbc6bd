/** What the shipped source of one package may do. Tests and fixtures are not held to this. */
export interface Rule {
  /** Our own entry points that it may import. `/*` stands for the package and every entry point of it. */
  readonly imports: readonly string[];
  /** Those that it may load only with `import()`. */
  readonly onDemand?: readonly string[];
  /** It may not import Node's own modules. */
  readonly noIo?: true;
  /** It may not speak of Terraform, in code or in comments. */
  readonly neutral?: true;
}

/** By folder under `packages` or `examples`. A package with no row is an error. */
export const rules: Readonly<Record<string, Rule>> = {
  core: { imports: [], neutral: true },
  hcl: { imports: [], noIo: true },
  lsp: { imports: ["@chant/core/*"], neutral: true },
  registry: { imports: ["@chant/core/*", "@chant/hcl/*"] },
  temporal: { imports: ["@chant/core/*"] },
  "lexicon-terraform": {
    imports: [
      "@chant/core/*",
      "@chant/hcl/*",
      "@chant/registry/address",
      "@chant/registry/version",
      "@chant/registry/client",
    ],
  },
  "lexicon-dns": { imports: ["@chant/core"], neutral: true },
  cli: {
    imports: ["@chant/core/*", "@chant/lsp/*", "@chant/registry/*"],
    onDemand: ["@chant/lexicon-terraform", "@chant/temporal"],
  },
};

/** Words that belong to the Terraform lexicon. Matched against identifiers split at their capitals. */
export const terraformVocabulary: RegExp =
  /terraform|terragrunt|tofu|hashicorp|tfstate|tfvars|tfplan|(?<![a-z0-9])(?:hcl|tf)(?![a-z0-9])/i;
