import type { Pipeline } from "./pipeline.js";
import { actionsString, expression, indent } from "./quote.js";
import { installChant } from "./scripts.js";

/** The lines of one entry of `steps`, comments above it included. */
export type Step = readonly string[];

type Fields = Readonly<Record<string, string>>;

const ACTIONS = {
  github: {
    checkout: "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
    node: "actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0",
    upload: "actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0",
    download: "actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0",
  },
  // Older runners have no Node 24. GitHub's artifact actions refuse other servers from v4 on,
  // and Gitea's API does not list what v3 uploads.
  gitea: {
    checkout: "actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2",
    node: "actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0",
    upload: "christopherhx/gitea-upload-artifact@81f940d004763f986ba3582c007fd842dd5cb0d7 # v4",
    download: "christopherhx/gitea-download-artifact@75635f32b4c1c41c4b3d64e8f85210112ed4c9c7 # v4",
  },
} as const;

/** A mapping whose values are YAML already; nothing if it is empty. */
export function mapping(key: string, fields: Fields = {}): string[] {
  const lines = Object.entries(fields).map(([name, value]) => `  ${name}: ${value}`);
  return lines.length > 0 ? [`${key}:`, ...lines] : [];
}

export function uses(
  { forge }: Pipeline,
  action: keyof typeof ACTIONS.github,
  inputs: Fields,
  condition?: string,
): Step {
  return [
    `- uses: ${ACTIONS[forge === "gitea" ? "gitea" : "github"][action]}`,
    ...indent(2, [...(condition ? [`if: ${condition}`] : []), ...mapping("with", inputs)]),
  ];
}

export function shell(
  name: string,
  lines: readonly string[],
  more: { if?: string; env?: Fields } = {},
): Step {
  return [
    `- name: ${/^\w[\w ./-]*\w$/.test(name) ? name : actionsString(name)}`,
    ...indent(2, [...(more.if ? [`if: ${more.if}`] : []), ...mapping("env", more.env), "run: |"]),
    ...indent(4, lines),
  ];
}

/** Checks the repository out and installs chant. */
export function prepare(pipeline: Pipeline, checkout: Fields = {}): Step[] {
  return [
    uses(pipeline, "checkout", { ...checkout, "persist-credentials": "false" }),
    uses(pipeline, "node", {
      "node-version": "22",
      // Or a package.json in the repository would turn on a cache that other runs can write to.
      ...(pipeline.forge === "github" && { "package-manager-cache": "false" }),
    }),
    shell("Install chant", [
      installChant(pipeline, "$RUNNER_TEMP/chant"),
      'echo "$RUNNER_TEMP/chant/bin" >> "$GITHUB_PATH"',
    ]),
  ];
}

export function installTools({ tools }: Pipeline): Step[] {
  const env = { CHANT_TOOLS_DIR: temp("chant/bin") };
  return tools.map(({ name, version, install }) => shell(`Install ${name} ${version}`, install, { env }));
}

/** A path outside the checkout, for `env` and `with`. */
export function temp(path: string): string {
  return `${expression("runner.temp")}/${path}`;
}
