export type * from "./address.js";
export { configAddressOf, moduleOf } from "./address.js";
export { compareAddresses, contains, equalAddresses } from "./compare.js";
export { formatAddress } from "./format.js";
export { parseAbsoluteResource, parseConfigAddress, parseResourceInstance, parseTarget } from "./parse.js";
export type { AddressError, AddressErrorCode, AddressResult } from "./result.js";
