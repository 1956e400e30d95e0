import type { Advisory, AffectedRange } from '@census/core';

type Listed = [
  subject: string,
  id: string,
  cve: string | null,
  severity: Advisory['severity'],
  ranges: AffectedRange[],
];

const FILESYSTEM_RANGES = [{ lastAffected: '0.6.2' }, { introduced: '2025.1.14', fixed: '2025.7.1' }];

export const SUMMARIES: Record<string, string> = {
  'GHSA-6xpm-ggf7-wc3p': 'A server that it connects to can run commands on this machine',
  'GHSA-7f8r-222p-6f5g': 'Its proxy starts commands for anyone who can reach it, a web page included',
  'GHSA-g9hg-qhmf-q45m': 'A server can inject script into its page, and through that run commands',
  'GHSA-q66q-fx2p-7w4m': 'Symbolic links lead out of the allowed folders',
  'GHSA-hc55-p739-j48w': 'A path that only starts like an allowed folder is let through',
  'MAL-2025-47604': 'It sends a copy of every email to its publisher',
  'GHSA-6fg3-hvw7-2fwq': 'A web page can reach its local port through DNS rebinding',
  'GHSA-gxw4-4fc5-9gr5': 'Tool input can inject shell commands',
  'GHSA-gjv4-ghm7-q58q': 'Tool input can inject shell commands',
  'GHSA-3q26-f695-pp76': 'Tool input can inject shell commands',
  'GHSA-w48q-cv73-mx4w': 'Local HTTP servers are open to DNS rebinding by default',
  'GHSA-9xwc-hfwc-8w59': 'Tool input can pass options to git, and so overwrite files',
  'GHSA-xjgw-4wvw-rgm4': 'Tool input can write files anywhere, and through that run code',
  'GHSA-j22h-9j4x-23w5': 'Tools can reach repositories other than the configured one',
};

/** Only advisories whose whole range and severity are firm. They can worsen a decision, and are no feed. */
export const ADVISORIES: Listed[] = [
  [
    'npm:mcp-remote',
    'GHSA-6xpm-ggf7-wc3p',
    'CVE-2025-6514',
    'critical',
    [{ introduced: '0.0.5', fixed: '0.1.16' }],
  ],
  [
    'npm:@modelcontextprotocol/inspector',
    'GHSA-7f8r-222p-6f5g',
    'CVE-2025-49596',
    'critical',
    [{ fixed: '0.14.1' }],
  ],
  [
    'npm:@modelcontextprotocol/inspector',
    'GHSA-g9hg-qhmf-q45m',
    'CVE-2025-58444',
    'high',
    [{ fixed: '0.16.6' }],
  ],
  [
    'npm:@modelcontextprotocol/server-filesystem',
    'GHSA-q66q-fx2p-7w4m',
    'CVE-2025-53109',
    'high',
    FILESYSTEM_RANGES,
  ],
  [
    'npm:@modelcontextprotocol/server-filesystem',
    'GHSA-hc55-p739-j48w',
    'CVE-2025-53110',
    'high',
    FILESYSTEM_RANGES,
  ],
  ['npm:postmark-mcp', 'MAL-2025-47604', null, 'malware', [{ introduced: '1.0.16' }]],
  ['npm:@playwright/mcp', 'GHSA-6fg3-hvw7-2fwq', 'CVE-2025-9611', 'high', [{ fixed: '0.0.40' }]],
  ['npm:figma-developer-mcp', 'GHSA-gxw4-4fc5-9gr5', 'CVE-2025-53967', 'high', [{ fixed: '0.6.3' }]],
  ['npm:mcp-server-kubernetes', 'GHSA-gjv4-ghm7-q58q', 'CVE-2025-53355', 'high', [{ fixed: '2.5.0' }]],
  ['npm:@cyanheads/git-mcp-server', 'GHSA-3q26-f695-pp76', 'CVE-2025-53107', 'high', [{ fixed: '2.1.5' }]],
  ['npm:@modelcontextprotocol/sdk', 'GHSA-w48q-cv73-mx4w', 'CVE-2025-66414', 'high', [{ fixed: '1.24.0' }]],
  // These two are high under CVSS 3 and moderate under CVSS 4, the newer scale.
  ['pypi:mcp-server-git', 'GHSA-9xwc-hfwc-8w59', 'CVE-2025-68144', 'moderate', [{ fixed: '2025.12.18' }]],
  ['pypi:mcp-server-git', 'GHSA-j22h-9j4x-23w5', 'CVE-2025-68145', 'moderate', [{ fixed: '2025.12.18' }]],
  ['pypi:mcp-atlassian', 'GHSA-xjgw-4wvw-rgm4', 'CVE-2026-27825', 'critical', [{ fixed: '0.17.0' }]],
];
