import { EXAMPLES } from '../../examples.ts';
import { Folded } from '../../parts/blocks.tsx';
import { useSite } from '../../parts/site.tsx';
import { bytes, plural } from '../../words.ts';
import { CheckForm, FileField, Turnstile } from './fields.tsx';

function auditLimit(): string {
  const { pricing, hasKey } = useSite();
  const { keyless_configs_per_day, keyless_entries, entries } = pricing.limits;
  if (!pricing.metered) return `Up to ${plural(entries, 'server')}.`;
  const cost =
    hasKey || pricing.key_required
      ? `${plural(pricing.credits_per_audit, 'credit')} per config and day`
      : `Without a key: ${plural(keyless_configs_per_day, 'config')} a day, of up to ${plural(keyless_entries, 'server')}`;
  return `${cost}. The example is free.`;
}

export function AuditForm({ policyIds }: { policyIds: string[] }) {
  const maxBytes = useSite().pricing.limits.body_bytes;
  return (
    <CheckForm
      check="config"
      endpoint="/results/audit"
      maxBytes={maxBytes}
      action="Audit"
      command="census audit"
      limit={auditLimit()}
    >
      <FileField
        id="config"
        label="MCP config"
        hint="Paste or drop the config of any MCP client: JSON, TOML or YAML."
      />
      <p class="small">
        <strong>Your config stays in this browser.</strong> It is reduced here to what identifies each launch:
        the alias, and the package or masked URL. Values of variables, headers, paths and a server's own
        arguments are not sent. Package names are then looked up in public registries.
      </p>
      <div id="preview" hidden>
        <Folded summary="See exactly what will be sent">
          <pre />
        </Folded>
      </div>
      <div class="notice" id="unread" hidden>
        <p>
          <strong>Not audited as written</strong>
        </p>
        <ul />
      </div>
      <div class="row">
        <label for="policy">Policy</label>
        <select id="policy">
          {policyIds.map((id) => (
            <option>{id}</option>
          ))}
        </select>
      </div>
    </CheckForm>
  );
}

export function SkillForm() {
  const { scans, pricing } = useSite();
  const rate = pricing.metered ? `, ${plural(scans.pasteScansPerHour, 'new scan')} an hour` : '';
  const limit = `Up to ${bytes(scans.maxBodyBytes)}${rate}.`;
  return (
    <CheckForm
      check="skill"
      endpoint="/api/scan"
      maxBytes={scans.maxBodyBytes}
      action="Scan"
      command="census scan"
      limit={limit}
    >
      <FileField
        id="skill"
        label="Skill, instruction file or script"
        hint="Paste or drop a SKILL.md, an AGENTS.md or a script."
      />
      <p class="small">
        The text is sent to this server, read, and not stored. Anyone with the result's link sees the file's
        name, the verdict, the rules that fired and their line numbers, but none of the text. Servers in front
        matter are first reduced as a config is.
      </p>
      <div class="row">
        <label for="filename">File name</label>
        <input id="filename" value="SKILL.md" data-example="SKILL.md" spellcheck={false} autocomplete="off" />
      </div>
      <Turnstile />
    </CheckForm>
  );
}

export function PackageForm() {
  const { scans, pricing } = useSite();
  const limit = pricing.metered && `${plural(scans.packageScansPerHour, 'new scan')} an hour.`;
  return (
    <CheckForm
      check="package"
      endpoint="/api/scan-package"
      maxBytes={scans.maxBodyBytes}
      action="Scan"
      command="census scan npm:name"
      limit={limit}
    >
      <div class="field">
        <label for="ref">Package reference</label>
        <input
          id="ref"
          data-example={EXAMPLES.ref}
          spellcheck={false}
          autocapitalize="off"
          aria-describedby="ref-hint form-error"
        />
      </div>
      <p class="small" id="ref-hint">
        <code>npm:name@version</code>, <code>pypi:name==version</code> or{' '}
        <code>github:owner/repo/path@ref</code>; the version may be left out. The address of a package's page
        works too. That exact artifact is downloaded and read. Nothing is installed or run.
      </p>
      <Turnstile />
    </CheckForm>
  );
}

export function DriftForm() {
  const { maxBytes, price } = useSite().drift;
  const hint = 'Paste or drop a tools array or a complete tools/list result.';
  const command = 'census drift baseline.json current.json';
  if (price !== null) {
    return (
      <p class="notice">
        This server charges {price} for a drift verdict, which a program pays through the API. On your own
        machine it is free: <code>{command}</code>
      </p>
    );
  }
  return (
    <CheckForm
      check="drift"
      endpoint="/results/drift"
      maxBytes={maxBytes}
      action="Compare"
      command={command}
      limit={`Up to ${bytes(maxBytes)} together.`}
    >
      <div class="pair">
        <FileField id="baseline" label="Approved catalog" hint={hint} />
        <FileField id="current" label="Current catalog" hint={hint} />
      </div>
      <p class="small">Both catalogs are sent to this server, compared, and not stored.</p>
    </CheckForm>
  );
}
