/** The name of the check that says a unit has applied. Whoever posts it and whoever awaits it must agree. */
export function checkName(template: string | undefined, id: string): string {
  return (template ?? "apply/{root}").split("{root}").join(id);
}
