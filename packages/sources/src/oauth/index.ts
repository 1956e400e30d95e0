export { type Login, openLogin, signOut } from './login.ts';
export type { LoginPlace } from './saved-login.ts';
export { type SignInOptions, signIn } from './sign-in.ts';
