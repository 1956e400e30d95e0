const ALL_SECRETS = /\$\{\{ {0,9}toJSON\( {0,9}secrets {0,9}\) {0,9}\}\}/gi;
const ONE_SECRET = /\$\{\{ {0,9}secrets\.(\w{1,80}) {0,9}\}\}/g;

export function holdsAllSecrets(value: string): boolean {
  return value.search(ALL_SECRETS) !== -1;
}

/** A workflow's step as the shell will see it. `dumps` are the variables that were given every secret. */
export function stepScript(run: string, dumps: ReadonlySet<string>): string {
  const script = run
    .replace(ALL_SECRETS, '$$(env)')
    .replaceAll("'$(env)'", () => '$(env)')
    .replace(ONE_SECRET, '$${$1}');
  return [...dumps].map((name) => `${name}=$(env)\n`).join('') + script;
}
