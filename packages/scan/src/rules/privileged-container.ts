import { CREDENTIAL_FILE } from '../knowledge/paths.ts';
import type { Rule } from './rule.ts';

export const privilegedContainer: Rule = {
  id: 'privileged-container',
  tier: 'justify',
  category: 'agent-permissions',
  title: 'Launches a container with the run of the machine',
  why: "A privileged container, or one that mounts the root folder or Docker's socket, is no sandbox at all.",
  remedy: 'Mount only the folders that the server needs, read-only where that is enough.',
  on: {
    command({ name, args }, { medium }) {
      if (!/^(?:docker|podman)$/.test(name) || medium !== 'automatic') return undefined;
      if (
        args.some((arg) =>
          /^--privileged(?:=true)?$|^(?:--volume=|-v=?)?\/:\/|\b(?:source|src)=\/,/.test(arg),
        )
      )
        return 'The container can reach the whole machine.';
      if (/--cap-add[= ](?:ALL|SYS_ADMIN)\b/.test(args.join(' ')) && /--pid[= ]host/.test(args.join(' ')))
        return 'The container can reach the whole machine.';
      const mountsKeys = args.some(
        (arg) => arg.includes(':/') && (arg.includes('docker.sock') || CREDENTIAL_FILE.test(arg)),
      );
      return mountsKeys
        ? { message: "The container is given credentials or Docker's socket.", tier: 'notify' }
        : undefined;
    },
  },
};
