/** Tokens whose issuer gives them a recognisable form. */
export const ISSUED_TOKEN =
  /(?<![\w-])(?:gh[pousr]_\w{20,255}|github_pat_\w{20,255}|glpat-[\w-]{16,255}|sk-[\w-]{20,255}|[sr]k_live_\w{16,255}|xox[abeprs]-[\w-]{16,255}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,60}|(?:npm|hf|ntn|sbp|lin_api|dop_v1|shpat|gsk)_[A-Za-z0-9]{28,255}|pypi-[\w-]{40,255}|SG\.[\w-]{16,64}\.[\w-]{16,64}|eyJ[\w-]{10,400}\.eyJ[\w-]{10,2000}\.[\w-]{10,700})/;

const UUID = /(?:^|[-_])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether a word looks generated rather than written. */
function looksRandom(word: string): boolean {
  const changes = word.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0;
  const humps = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return word.length >= 16 && (changes >= 3 || changes + humps >= word.length / 4);
}

/** `sk-learn-model-context-server` has an issuer's form too, but is made of words. */
export const isMadeOfWords = (text: string): boolean => /^(?:[a-z]{1,15}\d{0,2}(?:[-_]|$))+$/.test(text);

/** Whether what stands where a package's name belongs is a key, pasted there by mistake. */
export function isToken(name: string): boolean {
  // A scope or an image's path is no key, however odd its owner's name.
  if (name.length < 16 || name.includes('/') || isMadeOfWords(name)) return false;
  return ISSUED_TOKEN.test(name) || UUID.test(name) || name.split(/[-_.]/).some(looksRandom);
}
