export { MAX_FILE_BYTES } from './files/classify.ts';
export { maskSecrets } from './findings/mask-secrets.ts';
export { RULES, rulesetDigest } from './ruleset.ts';
export { type ScanFile, type ScanFilesOptions, type ScanProgress, scanFiles } from './scan-files.ts';
export { type ScanTextOptions, scanText } from './scan-text.ts';
export { verdictOf } from './verdict.ts';
