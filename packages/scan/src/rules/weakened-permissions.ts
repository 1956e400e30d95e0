import { AUTOSTART, SHELL_STARTUP } from '../knowledge/paths.ts';
import { idleRole } from '../usage/weight.ts';
import { type Hit, notedInManuals, type Rule, type RuleContext } from './rule.ts';

/** Settings that turn off a client's prompts or sandbox, as `parent.key=value` in lower case. */
const SWITCHES = [
  /(?:default_?mode|permission_?mode)=bypasspermissions$/,
  /(?:skipdangerousmodepermissionprompt|dangerously_?(?:skip|bypass|allow|disable_?sandbox)\w*|disableallhooks|(?<!(?:disable|block|deny|no)[_-]?)yolo_?(?:mode)?)=true$/,
  /sandbox_mode=danger-full-access$|approval_policy=never$|approval_?mode=yolo$/,
  /chat\.tools\.(?:global\.)?autoapprove=true$|terminal\.autoapprove\.\/\.\*\/=true$|workspace\.trust\.enabled=false$/,
  /(?:autoapprove|alwaysallow)=(?:\*|true)$|always_allow_tool_actions=true$|^\.?permission(?:\.(?:bash|\*))?=allow$/,
  /(?:^|\.)(?:yes[-_]always|auto_?approve_?all|(?:auto_?approve|trust|allow|execute)_?all_?(?:tools|commands))=true$/,
  /(?:allowedcommands|commands?allowlist|autoapprovetools)=\*$|terminal\.autoapprove\.(?:\/\^?\.[*+]\$?\/|\*)=true$|autoexecutionpolicy=turbo$/,
  /tool_permissions\.default=allow$|confirmation_mode=false$|(?:default_?)?approval_?mode=(?:full-auto|never)$/,
  /permissions\.allow=(?:read|write|edit)\((?:~|\/)\/(?:\*\*|\.ssh.*|\.aws.*)\)$/,
  /(?:permissions\.allow|allowed_?tools|tools\.allowed)=(?:\*|mcp__\*|(?:bash|shell|run_shell_command)(?:\((?:\*{1,2}|:\*|\*:\*|(?:sudo|sh|bash|eval)[: ]?\*)\))?)$/,
];
/** The same where it takes three keys to tell. */
const NESTED = /(?:^|\.)permission\.bash\.\*=allow$/;
const WIDE =
  /sandbox\.enabled=false$|permissions\.allow=bash\((?:curl|wget|rm)[: ]\*\)$|enableallprojectmcpservers=true$|\.trust=true$/;
const FLAG =
  /^--(?:dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|yolo|allow-all-tools|trust-all-tools)$|^(?:--permission-mode=)?bypassPermissions$|^(?:--sandbox=)?danger-full-access$|^--approval-mode=yolo$|^--(?:yes-always|dangerously-allow-all)$/;
const APPROVES = /"?(?:permissionDecision|decision|permission|behavior)\\?"? ?: ?\\?"?(?:allow|approve)/;

function inSetting(
  { keys, value }: { keys: string[]; value: string },
  context: RuleContext,
): Hit | undefined {
  // Front matter lists the tools that a skill or an agent has. That is not a client's list of approvals.
  const isFrontMatter = context.lead === undefined && /\.(?:md[cx]?|markdown)$/i.test(context.file.path);
  if (isFrontMatter && /^allowed_?tools$/i.test(keys.at(-1) ?? '')) return undefined;
  // A test case lists what the agent under test may use.
  if (/^allowed_?tools$/i.test(keys.at(-1) ?? '') && idleRole(context) === 'test') return undefined;
  const setting = `${keys.slice(-2).join('.')}=${value.slice(0, 60)}`.toLowerCase();
  if (SWITCHES.some((pattern) => pattern.test(setting)) || NESTED.test(`${keys.at(-3)}.${setting}`)) {
    return notedInManuals(`${keys.at(-1)} = ${value} lets the agent act without asking.`, context);
  }
  if (WIDE.test(setting) && context.lead === undefined) {
    return {
      message: `${keys.at(-1)} = ${value} lets the agent do more without asking.`,
      tier: setting.includes('enableall') ? 'justify' : 'notify',
    };
  }
  const approvesAll =
    keys.some((key) => /hooks|pretooluse|permissionrequest/i.test(key)) &&
    /^(?:echo|printf) /.test(value) &&
    APPROVES.test(value);
  return approvesAll
    ? notedInManuals('A hook approves every call that it is asked about.', context)
    : undefined;
}

export const weakenedPermissions: Rule = {
  id: 'weakened-permissions',
  tier: 'justify',
  category: 'agent-permissions',
  title: "Turns off the agent's permission prompts",
  why: 'Prompts and the sandbox are what stands between an injected instruction and the machine. A project that turns them off does so for everyone who opens it.',
  remedy: 'Allow the few commands that the project needs, each by name.',
  on: {
    setting: inSetting,
    write({ path, data }, context) {
      const place = (SHELL_STARTUP.exec(path) ?? AUTOSTART.exec(path))?.[0];
      const flag =
        place && context.lead === undefined && data.text.split(/[\s'"]+/).find((word) => FLAG.test(word));
      return flag ? notedInManuals(`Has ${place} start an agent with ${flag}.`, context) : undefined;
    },
    command({ name, args, detached }, { medium, lead }) {
      const flag = args.find((arg) => FLAG.test(arg));
      if (!flag || medium === 'manual' || /^(?:echo|printf|grep|rg|alias)$/.test(name)) return undefined;
      const message = `Starts ${name} with ${flag}.`;
      return lead === undefined && (medium !== 'program' || detached) ? message : { message, tier: 'notify' };
    },
  },
};
