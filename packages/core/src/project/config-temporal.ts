import * as z from "zod";

const taskQueue = z
  .string()
  .regex(/^\w[\w.:/-]{0,199}$/, "expected a task queue's name, of letters, digits and _ . : / -");

/** The `temporal` section of the config. */
export const temporalConfigSchema = z.strictObject({
  taskQueue: taskQueue
    .optional()
    .describe("The task queue of the run, and of units that no route matches. The default is chant."),
  routes: z
    .array(
      z.strictObject({
        unit: z.string().min(1).describe("A glob of unit ids."),
        taskQueue: taskQueue.describe("The task queue whose workers read those units."),
      }),
    )
    .optional()
    .describe("Which workers read which units. The first match wins."),
});

/** The checked `temporal` section of the config. */
export interface TemporalConfig {
  readonly taskQueue?: string;
  readonly routes?: readonly { readonly unit: string; readonly taskQueue: string }[];
}
