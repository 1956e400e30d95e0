export { isInside, projectFolders, realPath } from './paths.ts';
export { hasEnded, type ReplaceOptions, replaceFile, replaceFileWith } from './replace-file.ts';
export { inTurn } from './turns.ts';
