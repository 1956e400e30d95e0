import { isCensusError, parseConfig, type ServerEntry } from '@census/config-parse';
import { loadConfigs } from '@census/config-parse/discover';

export const entries: ServerEntry[] = parseConfig('{}').entries;
export const codeOf = (error: unknown) => (isCensusError(error) ? error.code : undefined);
const { files } = await loadConfigs({ cwd: '.', home: '.', env: {} });
export const lines = files.flatMap((file) =>
  'error' in file ? [] : file.entries.map((one) => one.location.line),
);
