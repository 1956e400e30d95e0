import { CensusError } from '@census/core';
import { Hono } from 'hono';
import assets from '#assets';

const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };

// A server's page may ask upstreams, and a permalink is for those who were given it.
const ROBOTS = [
  'User-agent: *',
  'Allow: /$',
  'Allow: /pricing',
  'Allow: /docs',
  'Allow: /assets/',
  'Disallow: /',
];

export function assetRoutes() {
  const files = new Map(Object.entries(assets.files));
  return new Hono()
    .get('/assets/:file', (c) => {
      const name = c.req.param('file');
      const text = files.get(name);
      if (text === undefined) throw new CensusError('not_found', 'There is no such file.');
      return c.body(text, 200, {
        'content-type': `${TYPES[name.slice(name.lastIndexOf('.') + 1)]}; charset=utf-8`,
        'cache-control': 'public, max-age=31536000, immutable',
      });
    })
    .get('/robots.txt', (c) => c.text(`${ROBOTS.join('\n')}\n`));
}
