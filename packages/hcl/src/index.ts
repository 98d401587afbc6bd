export type * from "./json/shape.js";
export type * from "./syntax/ast.js";
