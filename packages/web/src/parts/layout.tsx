import { printable } from '@census/core';
import type { PropsWithChildren } from 'hono/jsx';
import assets from '#assets';
import { Link, useSite } from './site.tsx';

const NAVIGATION = [
  { to: '/', name: 'Check' },
  { to: '/search', name: 'Servers' },
  { to: '/docs', name: 'API' },
  { to: '/pricing', name: 'Pricing' },
  { to: '/account', name: 'Account' },
];

const ABOUT =
  'Audits of MCP configs, scans of packages and skills, and verdicts on changed tools, from evidence.';

/** `title` and `summary` are also what a chat shows of a link. */
export function Layout({
  title,
  summary = ABOUT,
  children,
}: PropsWithChildren<{ title: string; summary?: string }>) {
  const { base, path, version } = useSite();
  const asset = (name: string) => `${base}/assets/${name}`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${printable(title)} · Census`}</title>
        <meta name="description" content={summary} />
        <meta property="og:title" content={printable(title)} />
        <meta property="og:description" content={summary} />
        <link rel="icon" href={asset(assets.icon)} />
        <link rel="stylesheet" href={asset(assets.style)} />
        <script type="module" src={asset(assets.script)} />
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        <header class="top">
          <Link to="/" class="brand">
            <img src={asset(assets.icon)} alt="" width="22" height="22" />
            Census
          </Link>
          <nav aria-label="Site">
            {NAVIGATION.map(({ to, name }) => (
              <Link to={to} current={to === path}>
                {name}
              </Link>
            ))}
          </nav>
        </header>
        <main id="main">{children}</main>
        <footer>
          Census {version}. It reports public evidence; what was not checked is said, and never counts as a
          pass.
        </footer>
      </body>
    </html>
  );
}
