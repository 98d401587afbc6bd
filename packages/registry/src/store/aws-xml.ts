const ENTITIES = new Map([
  ["amp", "&"],
  ["lt", "<"],
  ["gt", ">"],
  ["quot", '"'],
  ["apos", "'"],
]);

/** The text of each element of a name. What is read of AWS's answers has no attribute or child. */
export function elementTexts(xml: string, name: string): string[] {
  return Array.from(xml.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, "g")), ([, text = ""]) =>
    text.replace(/&(#x[0-9a-fA-F]{1,5}|#\d{1,6}|[a-z]+);/g, (whole, entity: string) =>
      entity.startsWith("#")
        ? String.fromCodePoint(Number(`0${entity.slice(1)}`))
        : (ENTITIES.get(entity) ?? whole),
    ),
  );
}

/** The code of an error. The rest is never shown, since it can echo a key or a token. */
export function errorCode(xml: string): string {
  return /<Code>([A-Za-z.]{1,64})<\/Code>/.exec(xml)?.[1] ?? "";
}
