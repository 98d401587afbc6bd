import { type ChangesCapability, changesFromReads } from "@chant/core";
import { type Model, model } from "./model.js";

/** A change affects a unit when it touches a file that was read to build the unit. */
export const changes: ChangesCapability<Model> = changesFromReads(model);
