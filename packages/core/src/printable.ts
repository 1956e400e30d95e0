// Controls, format characters (bidi, zero-width, tags), line separators and lone surrogates.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|\p{Default_Ignorable_Code_Point}/gu;

/** One line that a terminal or log shows as it is: controls and invisible characters become `\u{…}`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

const unitsOf = (char: string) =>
  char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `JSON.stringify`, with the same characters as escapes. It parses to the same value. */
export function printableJson(value: unknown, indent = 2): string {
  // A line break in a string is already an escape, so any that is left is the layout's.
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE, (char) =>
    char === '\n' ? char : unitsOf(char),
  );
}
