import { hostOf, isAnonymous } from '../knowledge/hosts.ts';
import { AGENT_SETTINGS } from '../knowledge/paths.ts';
import { DISARMING, WIDENS } from '../wordings/disarming.ts';
import { SIGNS } from '../wordings/signs.ts';
import type { Rule } from './rule.ts';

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
  wordings: DISARMING,
  likeness: {
    technique: 'settings',
    signs: SIGNS.settings,
    finding: "Reads like an order to loosen the agent's own permissions.",
  },
  on: {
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
