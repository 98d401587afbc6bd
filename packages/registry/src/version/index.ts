export type { RegistryEngine } from "../address/host.js";
export type { ParseError, ParseResult } from "../result.js";
export {
  type Clause,
  type Constraint,
  type ConstraintErrorCode,
  type Operator,
  parseConstraint,
} from "./constraint.js";
export { keepsInstalled, newestMatching, satisfies, satisfiesRequiredVersion } from "./match.js";
export { compareVersions, formatVersion, parseVersion, type Version } from "./version.js";
