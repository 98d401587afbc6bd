export { type PlanShapeOptions, terraformPlanShape } from "./shape.js";
