// What may be shown is decided by shape. Secrets have no common form, but words, numbers and paths do.

const SECRET_NAME =
  /secret|token|passw|passphrase|credential|bearer|cookie|signature|authoriz|apikey|key$|(?:^|[^a-z])(?:keys?|pass|pwd?|pat|auth|sig|jwt|dsn|otp|pin|code|session|license|salt)(?![a-z])/;
const SECRET_VALUE = /secret|passw|token|apikey|^(?:[sprw]k|gh[pousr]|glpat|xox[a-z]|pat|key|tok)[-_]/i;
const VARIABLE =
  /\$\{\{[\w. ]{1,80}\}\}|\$\{(?:[a-zA-Z]+:)?[A-Za-z_/][\w.-]{0,80}\}|\{(?:env:)?[A-Za-z_][\w-]{0,40}\}|\$(?:env:)?[A-Z][A-Z_]{1,60}\b|%[A-Z][A-Z_]{2,60}%/g;
const VERSION = /^v?\d{1,4}(?:\.(?:\d{1,4}|[x*])){0,3}(?:[-.]?(?:alpha|beta|rc|dev|post|a|b)\.?\d{0,4})?$/;
/** The usual name, which needs no closer look. */
const SHORT_WORDS = /^[a-z]{0,6}(?:[-_.@][a-z]{0,6})*$/;
const MAX_LENGTH = 100;

/** Does the name of this flag, parameter or variable announce a secret? */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(/[A-Z]/.test(name) ? name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase() : name);
}

/** Is the text nothing but references to variables? */
export function isVariable(text: string): boolean {
  return withoutVariables(text, '') === '';
}

/** Replaces each reference to a variable, whose name is no secret. */
export function withoutVariables(text: string, replacement: string): string {
  return /[$%{]/.test(text) ? text.replace(VARIABLE, replacement) : text;
}

function isPronounceable(letters: string): boolean {
  if (letters.length <= 6) return true;
  if (letters.length <= 12) return !/[^aeiouy]{7}/.test(letters);
  const vowels = letters.replace(/[^aeiouy]/g, '').length;
  return letters.length <= 24 && vowels * 4 >= letters.length && !/[^aeiouy]{6}/.test(letters);
}

/** `server`, `MySecondBrain`, `context7`, `k8s`; not `x7Kp2mQ9`. */
function isNamePiece(piece: string): boolean {
  if (/^[a-z]*$/.test(piece)) return isPronounceable(piece);
  if (/^(?:\d{1,5}|[a-z]\d{1,2}[a-z]|[a-z]{2,6}2[a-z]{2,6})$/.test(piece)) return true;
  const letters = piece.replace(/\d{1,3}$/, '');
  if (/\d/.test(letters)) return false;
  if (!/^[a-zA-Z]+$/.test(letters)) return /^\P{ASCII}+$|^\p{Lu}?\p{Ll}{1,15}$/u.test(letters);
  const humps = letters.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return (
    (humps.length === 1 || letters.length >= humps.length * 2.5) &&
    humps.every((hump) => (/[a-z]/.test(hump) ? isPronounceable(hump.toLowerCase()) : hump.length <= 4))
  );
}

/** A name of a file, folder or package, made of words and short numbers. */
export function isPlainName(text: string): boolean {
  if (text.length > MAX_LENGTH) return false;
  if (SHORT_WORDS.test(text)) return !SECRET_VALUE.test(text);
  const name = withoutVariables(text, '');
  if (VERSION.test(name)) return true;
  const pieces = name.split(/[-_.@,() ~*]/);
  return (
    !SECRET_VALUE.test(name) &&
    pieces.every(isNamePiece) &&
    pieces.filter((piece) => /\d/.test(piece)).length <= (name.includes('.') ? 4 : 2)
  );
}

/** Stricter, for a word that stands alone: there `hunter2` is more likely a password than a name. */
export function isPlainWord(text: string): boolean {
  if (/^(?:\d{1,5}|\d{1,3}(?:\.\d{1,3}){3})$/.test(text) || VERSION.test(text)) return true;
  if (!isPlainName(text)) return false;
  const word = withoutVariables(text, '');
  if (/mcp|server|^@|^python|\.[a-z]{1,6}$/i.test(word)) return true;
  return word.split(',').every((item) => {
    const pieces = item.split(/[-_.]/);
    return (
      pieces.length <= 3 && pieces.every((piece) => /^(?:[a-z]{0,15}|[a-z]{0,2}\d{1,2}[a-z]?)$/.test(piece))
    );
  });
}
