/** A `for_each` key, or a `count` index from 0 to 2^63 - 1. `0n` and `"0"` are different keys. */
export type InstanceKey = string | bigint;

/** Which block declares a resource: `resource`, `data` or `ephemeral`. */
export type ResourceMode = "managed" | "data" | "ephemeral";

/** One `module.NAME[key]`. */
export interface ModuleStep {
  readonly name: string;
  readonly key?: InstanceKey;
}

/** One `module.NAME` of a configuration address. */
export interface ConfigModuleStep {
  readonly name: string;
  readonly key?: never;
}

/** What names a resource inside its module. */
export interface ResourceName {
  readonly mode: ResourceMode;
  readonly type: string;
  readonly name: string;
}

/** A module instance, such as `module.a[0].module.b`. With no steps it is the root module. */
export interface ModuleInstance {
  readonly kind: "module-instance";
  readonly module: readonly ModuleStep[];
}

/** A resource in one module instance, with all its instances. */
export interface AbsoluteResource extends ResourceName {
  readonly kind: "resource";
  readonly module: readonly ModuleStep[];
}

/** One instance of a resource. It has no key when the resource has no `count` or `for_each`. */
export interface ResourceInstance extends ResourceName {
  readonly kind: "resource-instance";
  readonly module: readonly ModuleStep[];
  readonly key?: InstanceKey;
}

/** A path of `module` blocks, standing for every instance at every step. */
export interface ConfigModule {
  readonly kind: "config-module";
  readonly module: readonly ConfigModuleStep[];
}

/** A resource block, standing for every instance of it in every instance of its module. */
export interface ConfigResource extends ResourceName {
  readonly kind: "config-resource";
  readonly module: readonly ConfigModuleStep[];
}

/** What `-target` takes. */
export type Target = ModuleInstance | AbsoluteResource | ResourceInstance;

/** A place in the configuration. It has no key anywhere. */
export type ConfigAddress = ConfigModule | ConfigResource;

/** An address of any kind. */
export type Address = Target | ConfigAddress;

/** The module instance that a target is or lies in, keys kept. */
export function moduleOf(target: Target): ModuleInstance {
  return { kind: "module-instance", module: target.module };
}

/** The block that declares an address: the same path with every key dropped. */
export function configAddressOf(
  address: AbsoluteResource | ResourceInstance | ConfigResource,
): ConfigResource;
/** The module call that declares a module instance. */
export function configAddressOf(address: ModuleInstance | ConfigModule): ConfigModule;
/** The block that declares any address. */
export function configAddressOf(address: Address): ConfigAddress;
export function configAddressOf(address: Address): ConfigAddress {
  const module = address.module.map(({ name }) => ({ name }));
  if (!("type" in address)) return { kind: "config-module", module };
  return { kind: "config-resource", module, mode: address.mode, type: address.type, name: address.name };
}
