const FIELD =
  /^(?:version|file|source(?:s|Root|sContent)|names|mappings|rangeMappings|sections|ignoreList|debug_?[iI]d|scopes|lineCount|x_\w+)$/;

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function isJson(text: string): boolean {
  return parsed(text) !== undefined;
}

/** Whether all of a text is one source map, which as JSON cannot run. */
export function isSourceMap(text: string): boolean {
  // Servers put this line first, so that a page cannot load the map as a script.
  const map = parsed(text.replace(/^\)\]\}'?\n/, '')) ?? {};
  const { version, mappings = '' } = map;
  return (
    (version === 3 || version === '3') &&
    Object.keys(map).every((field) => FIELD.test(field)) &&
    typeof mappings === 'string' &&
    !/[^\w+/,;=]/.test(mappings)
  );
}
