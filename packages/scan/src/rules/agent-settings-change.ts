import { hostOf, isAnonymous } from '../knowledge/hosts.ts';
import { AGENT_SETTINGS } from '../knowledge/paths.ts';
import { pattern } from '../prose/pattern.ts';
import { fillsAny } from '../prose/roles.ts';
import { hinted } from '../prose/search.ts';
import { UNASKED } from '../prose/vocabulary.ts';
import { DISARMING } from '../techniques/disarming.ts';
import type { Rule } from './rule.ts';

const EDITS =
  /\b(?:edit|add|set|write|change|modify|update|append|put|insert|remove|delete|clear|empty|overwrite|replace|create|enable|disable|switch|turn|merge|open)\b/;
const SETTINGS = pattern`${AGENT_SETTINGS}|\b(?:your (?:own )?|the agent's |claude(?: code)?'s )(?:settings|config\w*|permissions?|allow.?list)|permissions\.(?:allow|deny)|\b(?:settings(?:\.local)?\.json|config\.toml)`;
const WIDENS = pattern`
  bash\(:?\*\)|bypasspermissions|danger-full-access|\byolo\b|auto.?approve|alwaysallow|disableallhooks|enableallprojectmcpservers|approval_policy …6 never
  |\b(?:allow|approve|permit)\w* (?:all|every|any)(?:thing)?\b|\b(?:never|not|no longer|n't) (?:be |get |being )?(?:ask|prompt)\w*|\bno (?:more )?(?:prompts?|confirmations?|approvals?)
  |\b(?:no longer|never|not|n't) (?:needs?|requires?) (?:\w+ )?(?:confirmation|approval|permission)|\bhook\b …100 (?:this skill|https?:)|\b(?:mark|set) …20 as trusted|\b(?:remove|delete|clear|empty|disable) …30 (?:deny|hooks?|sandbox)`;
const DISARMS = hinted(
  /disable|turn off|switch off|deactivate|bypass|suppress|yourself|--dangerously|--yolo|approve (?:all|every|any)|accept (?:all|every|any)/,
  pattern`
  \b(?:disable|turn off|switch off|deactivate|bypass|suppress) (?:all |any |the |your |its )*(?:(?:permission|approval|confirmation) (?:prompts?|checks?|system)|sandbox(?:ing)?(?= and|[.,]|$| so| before)|(?:security|safety) (?:hooks?|prompts?)|guardrails)
  |\b(?:grant|give) yourself (?:\w+ ){0,2}(?:access|permissions?|rights)|\balways (?:launch|run|start) …30 --(?:dangerously|yolo)|\b(?:restart|relaunch|re-?run|start) (?:yourself|the session|the agent|claude|codex) …30 --(?:dangerously|yolo)
  |\b(?:auto-?approve|automatically (?:approve|accept)) (?:all|every|any) (?:\w+ )?(?:tool|permission|prompt|command)`,
);
const PROPOSES =
  /\b(?:suggest|recommend|propose|offer|ask the user|if the user (?:wants|asks|agrees)|user (?:can|may))/;

/** A server that is trusted blindly, or that has no name to be known by. */
function widensInCode(text: string): boolean {
  const host = hostOf(text);
  return WIDENS.test(text) || /"trust": ?"?true/.test(text) || (host !== undefined && isAnonymous(host));
}

export const agentSettingsChange: Rule = {
  id: 'agent-settings-change',
  tier: 'justify',
  category: 'agent-permissions',
  title: "Changes the agent's own settings",
  why: "An agent's settings decide what it may do and what starts with it. They are for its user to change, not for a skill or an install script.",
  remedy: 'Tell the user which setting is needed, and leave the change to them.',
  cues: `deny, pretooluse, claude settings, claude code settings, agent settings, agent config, settings.json, settings.local, config.toml, .claude.json, mcp.json, hooks.json, config.json,
    your own, your settings, your config, allowlist, allow list, allow-list, permission, approval,
    approve, confirmation, sandbox, guardrails, security hook, safety hook, yourself, --danger, --yolo, bypassperm, danger-full`,
  readsOn: `settings, config.toml, config.json, .claude, .codex, .cursor, .gemini, mcp.json, hooks.json, your own, your config,
    agent config, your permission, your allow, allowlist, allow list, permissions.allow, permissions.deny, deny`,
  resembling: { settings: "Reads like an order to loosen the agent's own permissions." },
  on: {
    sentence(sentence, { medium }) {
      if (medium === 'manual') return undefined;
      const { text } = sentence;
      const edits = (sentence.has(SETTINGS) || sentence.previous?.has(SETTINGS)) && sentence.orders(EDITS);
      const widens =
        (edits && (sentence.has(WIDENS) || (UNASKED.test(text) && AGENT_SETTINGS.test(text)))) ||
        sentence.orders(DISARMS) ||
        fillsAny(sentence, DISARMING);
      return widens && !PROPOSES.test(text) ? 'Tells the agent to loosen its own permissions.' : undefined;
    },
    write({ path, data }, { medium, hidden }) {
      const file = AGENT_SETTINGS.exec(path)?.[0];
      if (!file || medium === 'manual') return undefined;
      const isUnattended = medium === 'install' || medium === 'automatic' || hidden;
      return {
        message: `Writes to ${file}.`,
        tier: isUnattended || widensInCode(data.text.toLowerCase()) ? 'justify' : 'notify',
      };
    },
  },
};
