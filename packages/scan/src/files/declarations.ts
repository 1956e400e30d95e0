// Packages hold thousands of declaration files, and parsing them all is slow. These tests are quick, and err
// on one side only: a file that fails them is read as the code that it may be.

const wordSet = (words: string) => new Set(words.split(/\s+/));

/** Whether two words stand side by side with no keyword among them, as they do in a command or a sentence. */
function hasPhrase(code: string, keywords: Set<string>): boolean {
  for (const [, first = '', second = ''] of code.matchAll(/(?<!\w)(\w+)[ \t]+(?=[-~.]{0,2}(\w+|"))/g)) {
    if (!keywords.has(first) && !keywords.has(second)) return true;
  }
  return false;
}

const TYPESCRIPT_KEYWORDS =
  wordSet(`abstract accessor as asserts class const declare default enum export extends
  from function get implements import in infer interface is keyof let module namespace new out override private
  protected public readonly set static type typeof unique var`);
const TYPESCRIPT_TEXT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?/g;
const MODULE_NAME = /^["'](?:node:)?[\w@./#-]*["']$/;
/** A template whose holes call and assign nothing. */
const TEMPLATE_TYPE = /^`(?:[^`$\\]|\$(?!\{)|\$\{[^{}()=/\\]*\})*`$/;
const OPERATOR = '(?:extends|typeof|in|readonly|keyof)';
/** A list that is neither empty nor begins with `name:`, after something that could be called. */
const TYPESCRIPT_CALL = new RegExp(
  String.raw`\((?<=(?:[\w$)\]}!"\x60\x80-\uffff]|\?\.|(?<!=)>)\s{0,200}\(|\s{200}\()(?<!(?<![\w$#\x80-\uffff])${OPERATOR} \()` +
    String.raw`(?!\s*(?:\)|(?:\.\.\.)?(?:[\w$]+|\{[\w\s,:.]*\}|\[[\w\s,.]*\])\??:))`,
);
const TYPESCRIPT_ACTS = [
  // A pattern, a division or an escape, around which strings and comments cannot be told from code.
  /[/\\]|<!--|-->/,
  new RegExp(String.raw`\x60(?<=[\w$)\]]\s{0,200}\x60)(?<!\b(?:as|${OPERATOR}) \x60)`),
  /(?:\.env\.\w{1,200}|"\])\s{0,200}=(?!>)/,
  // A module that is loaded from an address.
  /\b(?:import|from)\s{0,200}""/,
  // An operator of types that is made the name of a function.
  new RegExp(
    String.raw`(?<!\.)\.\s{0,200}${OPERATOR} \(|\b(?:readonly|keyof)\b(?! (?!from\s)[\w$([{"\x60#-])`,
  ),
];

export function isTypeScriptDeclarations(text: string): boolean {
  const code = text
    .replace(TYPESCRIPT_TEXT, (part) => {
      if (part.startsWith('/')) return ' ';
      if (part.startsWith('`')) return TEMPLATE_TYPE.test(part) ? '`' : '\\';
      return MODULE_NAME.test(part) ? '"m"' : '""';
    })
    .replace(/\b(import|require)\("m"\)/g, '$1');
  return (
    ![TYPESCRIPT_CALL, ...TYPESCRIPT_ACTS].some((act) => act.test(code)) &&
    !hasPhrase(code, TYPESCRIPT_KEYWORDS)
  );
}

const PYTHON_KEYWORDS = wordSet('and as async class def del elif from if import not or type');
const PYTHON_TEXT =
  /#.*|"""(?:[^\\]|\\[\s\S]?)*?(?:"""|$)|'''(?:[^\\]|\\[\s\S]?)*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const TYPING = '(?:TypeVar|TypeVarTuple|ParamSpec|NewType|TypedDict|NamedTuple|deprecated|dataclass)';
const HARMLESS_LIST = new RegExp(
  String.raw`\b(?:(?:def|class) \w+(?:\[[^\n()]{0,200}\])?|(?:import|if|and|or|not) |${TYPING})\(`,
  'g',
);
const RENAMED = new RegExp(String.raw`\b${TYPING}\b(?:(?<=(?:(?<!${TYPING} )as|def|class|for) \w+)|\s*:?=)`);
/** A call, a formatted string, a value put into an object, and the marks of a shell. */
const PYTHON_ACTS =
  /[\w)\]"][ \t]{0,200}\(|[fF][rR]?"|^[ \t]{0,200}[\w.]{1,200}\[""\] ?=|[$`;\\&\x80-\uffff]|\/\w/m;

export function isPythonStub(text: string): boolean {
  const code = text.replace(PYTHON_TEXT, (part) => (part.startsWith('#') ? '' : '""'));
  return (
    !RENAMED.test(code) &&
    !PYTHON_ACTS.test(code.replace(HARMLESS_LIST, ' def,')) &&
    !hasPhrase(code, PYTHON_KEYWORDS)
  );
}
