export { deferralOf } from "./deferral.js";
export { inputsOf, knownInputsOf } from "./inputs.js";
export { withPreview } from "./preview.js";
