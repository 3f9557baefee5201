import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { patchStored, storeOf } from '@/app/_platform/storage/useStored';
import type { Rules } from '@/lib/engine';
import type { Drill } from '@/lib/learning/training/drill';
import { SITTINGS, endsOf, type Serve, type Sitting } from '@/lib/learning/training/sitting';
import { TRAINING } from '@/lib/learning/training/training';
import { trainerMachine } from '@/machines/trainer';

function lazyServer(drill: Drill, rules: Rules): { serve: Serve; stop: () => void } {
  let running: { controller: AbortController; server: Promise<Serve> } | null = null;

  function stop(): void {
    running?.controller.abort();
    running = null;
  }

  async function serve(...request: Parameters<Serve>): ReturnType<Serve> {
    if (!running) {
      const controller = new AbortController();
      running = {
        controller,
        server: import('./puzzle-server').then(({ browserServer }) => browserServer(drill, rules, controller.signal)),
      };
      running.server.catch(stop);
    }
    return (await running.server)(...request);
  }

  return { serve, stop };
}

type Machine = ReturnType<typeof useMachine<typeof trainerMachine>>;

/**
 * A sitting at a drill, kept across a reload. The generator loads after the page, and leaving the page cancels its
 * work. The arguments are read once.
 */
export function useDrill(drill: Drill, rules: Rules): Machine {
  const [{ serve, stop }] = useState(() => lazyServer(drill, rules));
  useEffect(() => stop, [stop]);
  const keep = (sitting: Sitting): void => patchStored(SITTINGS, { [drill]: { ...sitting, rules } });
  const keepBest = (run: number): void => {
    if (drill !== 'streak' && drill !== 'sprint') return;
    const { best } = storeOf(TRAINING).read();
    patchStored(TRAINING, { best: { ...best, [drill]: Math.max(run, best[drill]) } });
  };
  return useMachine(
    trainerMachine.provide({ actions: { score: (_, { run }) => keepBest(run), keep: (_, sitting) => keep(sitting) } }),
    { input: { serve, ends: endsOf(drill), now: () => Date.now() } },
  );
}
