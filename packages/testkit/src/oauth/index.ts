export { signInAt } from './browser.ts';
export { startProtectedServer } from './protected-server.ts';
