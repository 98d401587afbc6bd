import type { BodyShape } from "@chant/hcl";

type Blocks = NonNullable<BodyShape["blocks"]>;

const plain = { labels: 0, body: {} };
const literal: BodyShape = { strings: "literal" };
const conditions: Blocks = { precondition: plain, postcondition: plain };

const dynamic: Blocks[string] = {
  labels: 1,
  body: {
    attributes: { iterator: "expression" },
    // A getter, since the content of a dynamic block may hold another.
    get blocks(): Blocks {
      return { content: { labels: 0, body: { blocks: { dynamic } } } };
    },
  },
};

const provisioner: Blocks[string] = {
  labels: 1,
  body: {
    attributes: { when: "expression", on_failure: "expression" },
    blocks: { connection: plain, dynamic },
  },
};

const lifecycle: Blocks[string] = {
  labels: 0,
  body: {
    attributes: { ignore_changes: "expression", replace_triggered_by: "expression" },
    blocks: { ...conditions, action_trigger: { labels: 0, body: { strings: "expression" } } },
  },
};

const resource: Blocks[string] = {
  labels: 2,
  body: {
    attributes: { provider: "expression", depends_on: "expression" },
    blocks: { lifecycle, provisioner, connection: plain, dynamic },
  },
};

const settings: BodyShape = {
  strings: "literal",
  attributes: { experiments: "expression" },
  blocks: {
    backend: { labels: 1, body: literal },
    cloud: { labels: 0, body: { ...literal, blocks: { workspaces: { labels: 0, body: literal } } } },
    required_providers: { labels: 0, body: literal },
    provider_meta: { labels: 1, body: literal },
    encryption: {
      labels: 0,
      body: {
        blocks: {
          key_provider: { labels: 2, body: {} },
          method: { labels: 2, body: {} },
          state: plain,
          plan: plain,
          remote_state_data_sources: plain,
        },
      },
    },
  },
};

/** The top-level blocks of either engine, with their labels and how JSON spells their content. */
export const TOP_LEVEL_BLOCKS: Blocks = {
  terraform: { labels: 0, body: settings },
  provider: {
    labels: 1,
    body: { attributes: { alias: "literal", version: "literal" }, blocks: { dynamic } },
  },
  variable: {
    labels: 1,
    body: { strings: "literal", attributes: { type: "expression" }, blocks: { validation: plain } },
  },
  locals: plain,
  output: {
    labels: 1,
    body: {
      attributes: { description: "literal", depends_on: "expression", type: "expression" },
      blocks: conditions,
    },
  },
  module: {
    labels: 1,
    body: { attributes: { providers: "expression", depends_on: "expression" }, blocks: { lifecycle } },
  },
  resource,
  data: resource,
  ephemeral: resource,
  action: { labels: 2, body: { attributes: { provider: "expression" }, blocks: { config: plain } } },
  moved: { labels: 0, body: { strings: "expression" } },
  import: { labels: 0, body: { attributes: { to: "expression", provider: "expression" } } },
  removed: {
    labels: 0,
    body: { attributes: { from: "expression" }, blocks: { lifecycle, provisioner, connection: plain } },
  },
  check: { labels: 1, body: { blocks: { data: resource, assert: plain } } },
};

/** The shape of a `.tf.json` file. Blocks that only a provider's schema knows are read as attributes. */
export const FILE_SHAPE: BodyShape = { blocks: TOP_LEVEL_BLOCKS };
