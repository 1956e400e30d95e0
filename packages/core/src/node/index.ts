export { isInside, projectFolders, realPath } from './paths.ts';
export { type ReplaceOptions, replaceFile, replaceFileWith } from './replace-file.ts';
export { inTurn } from './turns.ts';
