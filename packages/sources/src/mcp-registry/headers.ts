import { CensusError } from '@census/core';

const HEADER = /^([\w-]+) *: *([ -~]+)$/;

/** The headers of CENSUS_MCP_REGISTRY_HEADERS: `Name: value`, one a line or with `;` between them. */
export function registryHeaders(setting = ''): Record<string, string> {
  const lines = setting.split(/\r?\n|;(?= *[\w-]+ *:)/).filter((line) => line.trim() !== '');
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value] = HEADER.exec(line.trim()) ?? [];
      if (name && value) return [name.toLowerCase(), value];
      // The line may be a bare key, so it is not quoted.
      throw new CensusError(
        'invalid_setting',
        'Write CENSUS_MCP_REGISTRY_HEADERS as "Name: value; Name: value".',
      );
    }),
  );
}
