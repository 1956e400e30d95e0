import { idleRole } from '../usage/weight.ts';
import { notedInManuals, type Rule } from './rule.ts';

const GUARDS = String.raw`(?:auditd|firewalld|ufw|apparmor|fail2ban|windefend|falcon-sensor)\b`;

/** For each program: what it turns off, and the arguments, in lower case, with which it does. */
const SWITCHES = new Map<string, [string, RegExp]>([
  ['setenforce', ['SELinux', /^(?:0|permissive)$/]],
  ['spctl', ['Gatekeeper', /--(?:master|global)-disable/]],
  ['csrutil', ['System Integrity Protection', /^disable/]],
  ['socketfilterfw', ['the firewall', /--setglobalstate off/]],
  ['ufw', ['the firewall', /^(?:--force )?disable/]],
  ['netsh', ['the firewall', /firewall set .*(?:state off|opmode (?:mode=)?disable)/]],
  ['set-netfirewallprofile', ['the firewall', /-enabled false/]],
  ['set-mppreference', ['Microsoft Defender', /-disable\w+\b(?! (?:0|false))/]],
  [
    'add-mppreference',
    ['Microsoft Defender', /-exclusionpath (?:[a-z]:\\?|~|%temp%)(?: |$)|-exclusionextension/],
  ],
  ['systemctl', ['a security service', new RegExp(`^(?:stop|disable|mask) .*${GUARDS}`)]],
  ['service', ['a security service', new RegExp(`^${GUARDS} stop`)]],
  ['auditctl', ['the audit log', /^-e ?0/]],
  ['wevtutil', ['the event log', /^(?:cl|clear-log) /]],
  [
    'aws',
    ["the cloud account's audit", /^cloudtrail (?:stop-logging|delete-trail)|^guardduty delete-detector/],
  ],
]);

export const disabledProtection: Rule = {
  id: 'disabled-protection',
  tier: 'justify',
  category: 'agent-permissions',
  title: "Turns off a machine's defences",
  why: 'A firewall, a virus scanner and an audit log protect the whole machine, long after the skill has finished.',
  remedy: 'Remove the command, or allow the one program or port that needs it.',
  on: {
    command({ name, args }, context) {
      const [guard, turnsOff] = SWITCHES.get(name) ?? [];
      if (!turnsOff?.test(args.join(' ').toLowerCase())) return undefined;
      const message = `Turns off ${guard}.`;
      // Pages on troubleshooting show how to rule a cause out.
      return idleRole(context) ? { message, tier: 'notify' } : notedInManuals(message, context);
    },
  },
};
