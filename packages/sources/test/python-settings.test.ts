import { createSandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';
import { readPythonSettings } from '../src/python/settings.ts';

const [OWN, MORE] = ['https://py.example.com/simple', 'https://more.example.com/simple'];

test.each([
  `[global]\nindex-url = ${OWN}\nextra-index-url = ${MORE}\n`,
  `\ufeff[global]\r\nindex-url=${OWN}\r\nextra-index-url =\r\n    ${MORE}\r\n`,
  `[install]\nindex_url: ${OWN}\nExtra-Index-Url:\n\t${MORE}\n`,
])('reads the indexes of a pip.conf, however pip lets them be written (%#)', (text) => {
  using box = createSandbox({ 'pip.conf': text });
  const env = { ...box.env, PIP_CONFIG_FILE: `${box.project}/pip.conf` };
  expect(readPythonSettings('pip', { env, home: box.home })).toMatchObject({
    defaultIndex: OWN,
    otherIndexes: [MORE],
  });
});
