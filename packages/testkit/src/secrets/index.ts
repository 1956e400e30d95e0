/** A secret, and where in a config entry it stands. */
export interface PlantedSecret {
  shape: string;
  secret: string;
  args: string[];
  env: Record<string, string>;
}

const WORDS =
  'abandon burden cactus dolphin eagle fabric giraffe hammer ivory jaguar kitten lobster muffin napkin oyster pigeon quantum rabbit salmon tomato umbrella velvet walnut zebra'.split(
    ' ',
  );
const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const ALPHANUMERIC = `${LOWER}${LOWER.toUpperCase()}0123456789`;

function randomOf(seed: number): (below: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5;
    return ((state ^ (state >>> 13)) >>> 0) % below;
  };
}

/** One invented secret of each shape. The same seed gives the same ones. */
export function plantSecrets(seed: number): PlantedSecret[] {
  const random = randomOf(seed);
  const pick = (from: string | string[]) => [...from][random(from.length)] ?? '';
  const text = (from: string, length: number) => Array.from({ length }, () => pick(from)).join('');
  const key = (length: number) =>
    Array.from({ length: length / 4 }, () => text(LOWER, 3) + random(10)).join('');
  const password = () =>
    Array.from({ length: 4 }, () => text(ALPHANUMERIC, 3) + pick('@#/\\"& +é?:=')).join('') + 7;
  const phrase = (length: number) => Array.from({ length }, () => pick(WORDS)).join(' ');
  const inArgs = (shape: string, secret: string, args: (secret: string) => string[]) => ({
    shape,
    secret,
    args: args(secret),
    env: {},
  });
  const inEnv = (shape: string, secret: string, name: string, value = secret) => ({
    shape,
    secret,
    args: [],
    env: { [name]: value },
  });
  const [urlPassword, bearer] = [password(), key(32)];
  return [
    inArgs('a wallet phrase', phrase(12), (secret) => [pick(['--mnemonic', '--seed-phrase']), secret]),
    inArgs('a phrase without quotes', phrase(24), (secret) => ['--wallet', ...secret.split(' ')]),
    inArgs('a phrase after =', phrase(5), (secret) => [`--passphrase=${secret}`]),
    inArgs('a phrase in a line', phrase(12), (secret) => ['--run', `sign --recovery-words "${secret}"`]),
    inArgs('an app password', [4, 4, 4, 4].map((n) => text(LOWER, n)).join(' '), (secret) => [secret]),
    inArgs('a login', `Lion${text('0123456789', 3)}`, (secret) => ['--connect', `scott/${secret}`]),
    inArgs('a password like a flag', `--${phrase(2).replace(' ', '-')}`, (secret) => ['--password', secret]),
    inArgs('a plain password', `${pick(WORDS)}s`, (secret) => [
      pick(['--dbpass', '--creds', '--pw']),
      secret,
    ]),
    inArgs('a key after a flag', key(24), (secret) => [pick(['--api-key', '--token', '-k']), secret]),
    inArgs('a bare token', `sk-proj-${key(24)}`, (secret) => [secret]),
    inArgs('a key in a URL', key(20), (secret) => [`https://api.example/mcp?key=${secret}`]),
    inEnv('a password', password(), 'DB_PASSWORD'),
    inEnv(
      'a password in a URL',
      urlPassword,
      'DATABASE',
      `postgres://app:${encodeURIComponent(urlPassword)}@db/x`,
    ),
    inEnv('a bearer token', bearer, 'UPSTREAM', `Bearer ${bearer}`),
    inEnv('a token', `ghp_${key(36)}`, 'GITHUB'),
    inEnv('a phrase in a variable', phrase(12), 'MNEMONIC'),
    inEnv('a PIN', `7${text('0123456789', 4)}`, 'PIN_SECRET'),
    inEnv('a private key', `-----BEGIN KEY-----\n${key(64)}\n${key(64)}\n-----END KEY-----`, 'SIGNER'),
  ];
}

/** The forms in which a server may repeat a secret. */
export function encodingsOf(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const base64 = (text: string) => Buffer.from(text).toString('base64');
  return [
    secret,
    encodeURIComponent(secret),
    encodeURIComponent(secret).replace(/%../g, (code) => code.toLowerCase()),
    new URLSearchParams({ '': secret }).toString().slice(1),
    json,
    JSON.stringify(json).slice(1, -1),
    json.replaceAll('/', '\\/').replaceAll('é', '\\u00e9'),
    base64(secret),
    Buffer.from(secret).toString('base64url'),
    ...['a', 'me', 'app'].map((user) => base64(`${user}:${secret}`)),
  ];
}
