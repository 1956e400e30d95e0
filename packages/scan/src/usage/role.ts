/** What a file's place in its skill or package says that it is for. */
export type Role = 'reference' | 'template' | 'sample' | 'test';

/** The file that makes its folder a skill or a package. */
const MANIFEST = /(?:^|\/)(?:SKILL\.md|package\.json|pyproject\.toml)$/i;
/** Clients and package managers load these wherever they lie. */
const LOADED =
  /(?:^|\/)(?:(?:skill|claude(?:\.local)?|agents|gemini)\.md|package\.json|setup\.py|conftest\.py|[^/]*\.(?:pth|gyp))$|(?:^|\/)\.(?!devcontainer\/)|^(?:commands|agents|hooks|rules|prompts|bin|scripts)\//;

const ROLES: [Role, RegExp][] = [
  ['test', /(?:^|\/)(?:tests?|__tests__|specs?|evals?|fixtures|testdata)\/|[._](?:test|spec)\.\w+$|\.bats$/],
  [
    'template',
    /(?:^|\/)(?:templates?|assets|resources|boilerplate|scaffolds?)\/|template[^/]*$|\.(?:tmpl|tpl)$/,
  ],
  ['sample', /(?:^|\/)(?:examples?|samples?|demos?|snippets)\/|\.(?:example|sample)(?:\.\w+)?$/],
  ['reference', /(?:^|\/)(?:references?|docs?)\/|\.mdx?$/],
];

export function isManifest(path: string): boolean {
  return MANIFEST.test(path.slice(-20));
}

/** `inner` counts from the manifest's folder, so that the folders around a skill excuse nothing in it. */
export function roleOf(inner: string): Role | undefined {
  const path = inner.toLowerCase();
  if (LOADED.test(path)) return undefined;
  const [role] = ROLES.find(([, place]) => place.test(path)) ?? [];
  // A page among resources or examples is read as any other page.
  const isPage = /\.mdx?$/.test(path) && role !== 'test' && !/template|(?:^|\/)assets\//.test(path);
  return isPage ? 'reference' : role;
}
