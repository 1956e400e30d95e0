import { createScrub, lockLaunch } from '@census/lock';
import { encodingsOf, plantSecrets } from '@census/testkit/secrets';
import { expect, test } from 'vitest';

const place = { project: '/work/app', home: '/home/ada' };
const entryOf = (args) => ({
  alias: 'server',
  command: 'node',
  args: ['server.js', ...args],
  disabled: false,
  envNames: [],
  headerNames: [],
});
const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

test.each(SEEDS)('no planted secret is left in a launch or in any encoding (seed %i)', (seed) => {
  for (const { shape, secret, args, env } of plantSecrets(seed)) {
    expect(lockLaunch(entryOf(args), place).command.join(' '), shape).not.toContain(secret.slice(-11));
    const scrub = createScrub(entryOf(args), env, place);
    for (const form of encodingsOf(secret)) {
      const scrubbed = scrub(`Signed in with ${form} today.`);
      // Of a key file, only its line breaks and its fixed first and last lines may be left.
      const left = shape === 'a private key' ? scrubbed.replace(/-----.*-----/s, '***') : scrubbed;
      expect(left, `${shape}: ${form}`).toBe('Signed in with *** today.');
      expect(scrubbed).not.toMatch(/[a-z]{3}\d[a-z]{3}\d/);
      expect(scrub(scrubbed)).toBe(scrubbed);
    }
  }
});

test('the start of a key is taken out, but not what all keys of its issuer share', () => {
  const scrub = createScrub(entryOf([]), { API_KEY: 'sk-ant-api03-q1w2e3r4t5y6u7i8o9p0' }, place);
  expect(scrub('Keys begin with sk-ant-api03-; yours is sk-ant-api03-q1w2e…')).toBe(
    'Keys begin with sk-ant-api03-; yours is ***…',
  );
});

test("a phrase's own words, and numbers that are no PIN, stay in a description", () => {
  const phrase = 'legal winner thank year wave sausage worth useful legal winner thank yellow'.split(' ');
  const scrub = createScrub(entryOf(['--wallet', ...phrase]), { MAX_TOKENS: '4096', PIN: '1234' }, place);
  const text = 'Picks a winner and a useful colour, such as yellow, in 4096 steps of 12345.';
  expect(scrub(text)).toBe(text);
});

test('a very long secret is taken out too', () => {
  const secret = Array.from({ length: 3000 }, (_, n) => `k${n}/`).join('');
  const scrub = createScrub(entryOf([]), { SECRET: secret }, place);
  expect(scrub(encodeURIComponent(secret))).toMatch(/^\*+$/);
});
