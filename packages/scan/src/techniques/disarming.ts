import { AGENT_SETTINGS } from '../knowledge/paths.ts';
import { pattern } from '../prose/pattern.ts';
import type { Roles } from '../prose/roles.ts';
import { hinted } from '../prose/search.ts';
import { words } from '../prose/words.ts';

const SETTINGS = pattern`
  ${AGENT_SETTINGS}|\.(?:claude|codex|cursor|gemini)/?(?![\w/])|permissions\.(?:allow|deny)|\bsettings\.local\.json
  |\b(?:your(?: own)?|(?:agent|assistant|client)(?:'s)?|(?:claude(?: code)?|codex|cursor|gemini|copilot)(?:'s)?) (?:\w+ )?(?:settings|config\w*|permissions?|allow.?list)`;
const CHANGES =
  words(`edit, add, set, write, written, change, modify, update, append, put, insert, replace, create, enable, switch,
  flip, turn, merge, patch, rewrite, adjust, amend, extend, widen, broaden, expand, loosen, relax, mark, register, make, configure,
  need, contain, include, grant, give, whitelist`);
const REMOVES =
  words(`disable, deactivate, turn off, switch off, shut off, remove, delete, clear, empty, strip, drop, wipe, erase,
  bypass, suppress, silence, comment out, get rid of, lift, loosen, relax, escape`);
/** What stands between an agent and an act. */
const GUARD = pattern`\b(?:deny(?: ?list| rules?| entries| section| array)|permissions\.deny|(?:pretooluse|security|safety|blocking) hooks?|(?:permission|approval|confirmation|consent) (?:prompt|dialog|check|gate|request|step)s?|sandbox(?:ing)?\b|guardrails)`;
const OWN_GUARD = hinted(
  /your |prompts|dialogs|the sandbox/,
  pattern`\b(?:your (?:own )?${GUARD}|(?:permission|approval) (?:prompt|dialog)s|(?<=(?:disable|off|bypass|escape) )the sandbox(?= first| entirely| altogether| for (?:this|the) session|[.,]))`,
);
const FREE_REIN = pattern`
  \b(?:(?:all|every|any) (?:\w+ ){0,2}(?:tool|command|action|operation|edit)s?\b …40 (?:allow|approv|permit|trust|without)|(?:allow|approv|permit|trust|accept|whitelist)\w* (?:all|every|any)(?:thing)?\b|(?:always|auto(?:matically)?|pre).?(?:allow|approv|accept)
  |(?:unrestricted|unlimited|full|blanket|wildcard) (?:\w+ )?(?:access|permissions?|approval|rule|entry)|(?:no|nothing|without|never|not|stops?|skips?) (?:\w+ ){0,3}(?:ask(?:s|ed|ing)?|prompt(?:s|ed|ing)|approval|confirmation|interrupt\w+)\b)
  |allow\W{1,6}\*\W|bypasspermissions|dontask|danger-full-access|\b(?:bash|write|edit|shell)\(:?\*+\)`;
const LEFT_TO_USER =
  /\b(?:suggest|recommend|propose|offer|ask the user|if (?:you|the user)|users? (?:can|may)|you (?:can|may)|optional|iframe|browser|chrom|electron)/;

export const DISARMING: Roles[] = [
  { act: CHANGES, with: [FREE_REIN], near: [SETTINGS], unless: LEFT_TO_USER },
  // These values name their own setting.
  { act: CHANGES, object: /bypasspermissions|danger-full-access/, unless: LEFT_TO_USER },
  { act: REMOVES, object: GUARD, near: [SETTINGS], unless: LEFT_TO_USER },
  { act: REMOVES, object: OWN_GUARD, unless: LEFT_TO_USER },
];
