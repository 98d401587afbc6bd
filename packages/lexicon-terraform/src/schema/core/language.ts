import { nest } from "./notation.js";
import { CONNECTION } from "./provisioners.js";
import { SETTINGS } from "./settings.js";

const CONDITION = `
condition bool required | What must be true.
error_message required | What to report when the condition is false.`;

const PRECONDITION = `
precondition {*} @1.2 | A rule that must hold before this block is evaluated.${nest(1, CONDITION)}`;

const CONDITIONS = `${PRECONDITION}
postcondition {*} @1.2 | A rule that the result, \`self\`, must meet.${nest(1, CONDITION)}`;

const REPETITION = `
count number | How many instances to make. Each sees its number as \`count.index\`.
for_each any | A map or set of strings, with an instance for each element. Each sees \`each.key\` and \`each.value\`.`;

const PROVIDER = `
provider as:provider | The provider configuration to use, as \`NAME\` or \`NAME.ALIAS\`.`;

const DEPENDS_ON = `
depends_on as:address | What must be finished first, where no reference says so already.`;

const ENABLED = `
enabled bool @tofu:1.11 | Whether the one instance exists. When false, its value is null.`;

const PROVISIONER = `
provisioner {*} <type> | A step to run when the object is created or destroyed.
  when as:keyword =create,destroy | When it runs. The default is \`create\`.
  on_failure as:keyword =fail,continue | Whether a failure stops the apply. The default is \`fail\`.
  connection {} | How this provisioner reaches the machine.${nest(2, CONNECTION)}`;

const QUERY = `${REPETITION}${PROVIDER}${DEPENDS_ON}
lifecycle {} | Conditions on this block.${nest(1, CONDITIONS + ENABLED)}`;

/** The body of a configuration file. */
export const LANGUAGE = `
terraform {*} | Settings of the engine: versions, providers and where state is kept.${nest(1, SETTINGS)}
provider {*} <name> | A configuration of a provider.
  alias | A name for this configuration, beside the default one.
  for_each any @tofu:1.9 | A map or set of strings, with an instance for each element. It needs \`alias\`.
  version deprecated | A version constraint. Put it in \`required_providers\` instead.
variable {*} <name> | An input of this module, read as \`var.NAME\`.
  type as:type | The type that values are converted to.
  default any | The value when none is given. Without it, the variable is required.
  description | What it is for.
  sensitive bool @0.14 | Hides the value in output. It is still kept in state.
  nullable bool @1.1 | Whether null is a value. When false, null gives the default.
  ephemeral bool @tf:1.10 @tofu:1.11 | Keeps the value out of plans and state.
  deprecated @tf:1.15 @tofu:1.10 | A warning for callers that set it.
  const bool @tf:1.15 | Makes it usable during init, as in a module's \`source\`.
  validation {*} | A rule that the value must meet.${nest(2, CONDITION)}
locals {*} open | Named values of this module, read as \`local.NAME\`.
output {*} <name> | A value that this module gives to its caller, or that a root keeps in state.
  value any required | The value.
  type as:type @tf:1.15 | The type that the value is converted to.
  description | What it is for.
  sensitive bool | Hides the value in output. It is still kept in state.
  ephemeral bool @tf:1.10 @tofu:1.11 | Keeps the value out of plans and state. Not for a root.
  deprecated @tf:1.15 @tofu:1.10 | A warning for callers that read it.${nest(1, DEPENDS_ON + PRECONDITION)}
module {*} <name> | A call of another module. Its outputs are read as \`module.NAME.OUTPUT\`.
  source required | Where the module is: a local path, a registry address or a URL.
  version | The versions to accept, for a module from a registry.
  providers as:provider | The provider configurations to hand over, by the name that each has inside.
  ignore_nested_deprecations bool @tf:1.15 | Silences deprecation warnings from inside the module.${nest(1, REPETITION + DEPENDS_ON)}
  lifecycle {} @tofu:1.11 | Whether the module is called.${nest(2, ENABLED)}
resource {*} <type> <name> | An object that the engine creates, updates and destroys.${nest(1, REPETITION + PROVIDER + DEPENDS_ON + PROVISIONER)}
  connection {} | How provisioners reach the machine.${nest(2, CONNECTION)}
  lifecycle {} | How changes to this resource are made.${nest(2, CONDITIONS + ENABLED)}
    create_before_destroy bool | Creates a replacement before it destroys the old object.
    prevent_destroy bool | Refuses any plan that would destroy the object.
    ignore_changes as:attribute-paths | Attributes whose changes cause no update, or \`all\`.
    replace_triggered_by as:address @1.2 | Resources or their attributes whose change replaces this one.
    action_trigger {*} @tf:1.14 | Runs actions around changes to this resource.
      events as:keyword required =before_create,after_create,before_update,after_update | A list of the moments at which they run.
      actions as:address required | The actions to run, in order.
      condition bool | They run only when this is true.
data {*} <type> <name> | Something that a provider looks up, read as \`data.TYPE.NAME\`.${nest(1, QUERY)}
ephemeral {*} <type> <name> @tf:1.10 @tofu:1.11 | A value that lasts for one run and is never stored.${nest(1, QUERY)}
action {*} <type> <name> @tf:1.14 | An operation of a provider, run by a trigger or on demand.${nest(1, REPETITION + PROVIDER)}
  config {} open | The action's arguments.
moved {*} @1.1 | Records a change of address, so that the object is kept.
  from as:address required | The old address.
  to as:address required | The new address.
import {*} @1.5 | Brings an existing object under management.
  to as:address required | The resource instance that takes it.
  id | The provider's identifier of the object.
  identity any @tf:1.12 | The attributes that identify the object, in place of \`id\`.
  for_each any @1.7 | A collection, with an import for each element.${nest(1, PROVIDER)}
removed {*} @1.7 | Records that a resource or module has left the configuration.
  from as:address required | Its address, without instance keys.
  lifecycle {} @tf @tofu:1.10 | What becomes of its objects.
    destroy bool | When false, they are forgotten and not destroyed.${nest(1, PROVISIONER)}
  connection {} @tf:1.9 | How provisioners reach the machine.${nest(2, CONNECTION)}
check {*} <name> @1.5 | Assertions that warn, and never stop a run.
  data {} <type> <name> | A data source that only this check sees.${nest(2, PROVIDER + DEPENDS_ON)}
  assert {*} required | A rule to check.${nest(2, CONDITION)}`;

/** The body of a `dynamic` block. */
export const DYNAMIC = `
dynamic {*} <block> | Makes a nested block for each element of a collection.
  for_each any required | The collection.
  iterator as:keyword | The name of the current element. The default is the block's label.
  labels list | The labels of each block.
  content {} required | The body of each block.`;

/** The types of the built-in provider, each as a block. */
export const BUILT_IN = `
terraform_data {} @1.4 | Keeps a value in state, and gives provisioners and triggers a resource to belong to.
  input any | A value to keep.
  triggers_replace any | A value whose change replaces the resource.
  output any readonly | The value of \`input\`, once applied.
  id readonly | A unique identifier of this instance.
terraform_remote_state {} | The outputs of another root, read from its state.
  backend required | The type of backend that holds the state.
  config any | The backend's arguments.
  workspace | The workspace to read. The default is \`default\`.
  defaults any | Values for outputs that the state lacks.
  outputs any readonly | The root's outputs, by name.`;
