/** Tokens whose issuer gives them a recognisable form. */
export const TOKEN =
  /(?<![\w-])(?:gh[pousr]_\w{20,255}|github_pat_\w{20,255}|glpat-[\w-]{16,255}|sk-[\w-]{20,255}|[sr]k_live_\w{16,255}|xox[abeprs]-[\w-]{16,255}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,60}|(?:npm|hf|ntn|sbp|lin_api|dop_v1|shpat|gsk)_[A-Za-z0-9]{28,255}|pypi-[\w-]{40,255}|SG\.[\w-]{16,64}\.[\w-]{16,64}|eyJ[\w-]{10,400}\.eyJ[\w-]{10,2000}\.[\w-]{10,700})/;

const SECRET_WORD =
  /(?:^|_)(?:secrets?|token|passw(?:or)?d|passphrase|pass|pwd|pat|credentials?|authorization|auth|cookie|(?:api|access|secret|private|auth)?_?key|(?:api|auth|access)token)(?:_(?:id|value|\d))?$/;
const NOT_SECRET = /public|publishable|anon|(?:cache|sort|primary|partition|project|idempotency|page|next)_/;

/** Whether a variable, header or option of this name holds a secret. */
export function isSecretName(name: string): boolean {
  const words = name
    .slice(-80)
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_');
  return SECRET_WORD.test(words) && !NOT_SECRET.test(words);
}

const PLACEHOLDER =
  /[<>{}[\]]|^[$%]|\$\w|\.\.\.|…|\*{3}|x{5}|12345678|your|example|placeholder|change.?(?:me|this)|replace|redacted|dummy|sample|insert|paste|todo|here$|^(?:op|vault|env|file|keychain|secret):/i;

/** Whether a value stands for a secret that is kept elsewhere, or yet to be filled in. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) || /(.)\1{7}/.test(value);
}

/** Whether a word looks generated rather than written. */
export function looksRandom(word: string): boolean {
  const changes = word.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0;
  const humps = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return word.length >= 16 && (changes >= 3 || changes + humps >= word.length / 4);
}
