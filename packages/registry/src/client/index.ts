export type { Catalog, CatalogModule, ModuleAddress, Release } from "../catalog/documents.js";
export type { ClientEngine } from "./cli-config.js";
export { createRegistryClient, type RegistryClient } from "./client.js";
export type { Discovery, RegistryClientOptions } from "./connection.js";
