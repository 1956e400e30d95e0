// The parsers of JavaScript and Python take longer than all the rest of a scan, and most samples in a document only
// call some library. So a sample is parsed if it has any one of the things that a finding in code starts or ends
// with. `test/filters.test.ts` puts every hostile program that we have into a fence, and holds this list to them.

const INGREDIENTS = [
  // Runs code or starts a program.
  /(?<![\w-])(?:eval|exec\w{0,8}(?<!execute|execution)|Function|_compile|spawn\w{0,4}|(?:system|popen)(?= ?\()|(?:create_)?subprocess\w{0,6}|pexpect|posix_spawnp?|startfile|ctypes|dlopen|FunctionType|dill|cloudpickle|child_process|vm|pty|pickle|marshal|execa|zx|shelljs|runpy|importlib|Worker|Bun|Deno|winreg)\b|\bfrom os import/,
  // Reaches something by a name that is put together.
  /\.constructor|builtins|__import__|getattr|globalThis|\bglobals?\b[[(]|\b(?:require|import)\((?!['"][\w@./:-]+['"]\))|(?:import|from|require)\W{1,3}(?:https?|data):|\\[xu][\da-f]{2}/,
  // Reads or changes the environment as a whole, sets a variable, or asks who the user is.
  /(?:process\.env|\benviron)\b(?!\.[A-Z_]+\b(?! ?=[^=])|\.get\b|\[['"]\w+['"]\](?! ?=[^=]))|['":]process['"]|\bprocess\[|putenv|dotenv(?:_values|.{0,20}parsed)|\bkey(?:ring|tar)\b|host_?name\(|userInfo|getlogin|getuser|platform\.node|tool_(?:input|response)|transcript_path/,
  // Names a hidden file, the home folder or the system's.
  /['"`/\\]\.(?!\.?[/\\'"`]|json['"]|md['"])[a-z]|\bhome(?:dir)?\(|expanduser|['"`]~|HOME|USERPROFILE|APPDATA|\/(?:etc|var|proc)\/|site-?packages|rmtree|rmSync|rimraf/,
  // Describes a tool to an agent.
  /\.(?:tool|registerTool|add_?[tT]ool|prompt|resource)\b|\bTool\(|\b(?:description|instructions)['"]? ?[:=] ?[^\n]{20}|\.describe\(['"`][^\n]{20}|type['"]?: ?['"]text['"]/,
];
/** Reading one key is how every API is used, so that matters only beside an address. */
const ONE_SECRET = /\b[A-Z_]{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)\b/;
const ADDRESS = /:\/\/|\d\.\d+\.\d+\.\d|\b(?:dns|socket|smtplib)\b/;

export function codeNeedsParsing(code: string): boolean {
  return (
    INGREDIENTS.some((ingredient) => ingredient.test(code)) || (ONE_SECRET.test(code) && ADDRESS.test(code))
  );
}
