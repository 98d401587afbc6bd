export type { ParseError, ParseResult } from "../result.js";
export { defaultRegistryHost, normalizeHost, type RegistryEngine } from "./host.js";
export {
  type PlaceError,
  type Placement,
  type PlaceOptions,
  type PlaceResult,
  placeModule,
  placeModules,
} from "./place.js";
export {
  formatRegistrySource,
  parseRegistrySource,
  type RegistrySource,
  type RegistrySourceErrorCode,
  type RegistrySourceOptions,
  type RegistrySourceResult,
  sameRegistryModule,
} from "./source.js";
export { cleanPath, type PackageAndSubdir, splitSubdir } from "./subdir.js";
