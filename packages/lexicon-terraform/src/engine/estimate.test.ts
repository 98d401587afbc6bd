import type { DriftEstimate } from "@chant/core";
import { expect, test } from "vitest";
import { type Files, rootOf } from "../drift/judge.fixture.js";
import { estimate } from "./estimate.js";

const costOf = (files: Files): DriftEstimate => estimate(rootOf(files).model, { id: "." });
const light = costOf({ "main.tf": 'resource "local_file" "a" {}\n' });

test.each<[string, Files]>([
  ["a resource", { "main.tf": 'resource "azurerm_subnet" "a" {}\n' }],
  ["a module", { "main.tf": 'module "m" { source = "./m" }\n', "m/main.tf": 'data "aws_region" "a" {}\n' }],
  ["a module that is not installed", { "main.tf": 'module "m" { source = "a/b/c" }\n' }],
])("%s can make a root heavy", (_, files) => {
  const { memoryBytes, seconds } = costOf(files);
  expect(memoryBytes).toBeGreaterThan(4 * light.memoryBytes);
  expect(seconds).toBeGreaterThan(10 * light.seconds);
});

test("more resources and provider configurations cost more", () => {
  const one = 'resource "aws_vpc" "a" {}\n';
  for (const more of ['resource "aws_vpc" "b" {}\n', 'provider "aws" { alias = "eu" }\n']) {
    expect(costOf({ "main.tf": one + more }).seconds).toBeGreaterThan(costOf({ "main.tf": one }).seconds);
  }
});
