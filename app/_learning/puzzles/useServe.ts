import { useEffect, useState } from 'react';
import type { Rules } from '@/lib/engine';
import type { Drill } from '@/lib/learning/training/drill';
import type { Serve } from '@/lib/learning/training/sitting';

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

/** The generator loads after the page, and leaving the page cancels its work. The arguments are read once. */
export function useServe(drill: Drill, rules: Rules): Serve {
  const [{ serve, stop }] = useState(() => lazyServer(drill, rules));
  useEffect(() => stop, [stop]);
  return serve;
}
