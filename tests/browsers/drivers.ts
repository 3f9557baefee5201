import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** How each browser's WebDriver server is started, and what it is asked for. */
export const BROWSERS = {
  firefox: {
    needs: 'Firefox and geckodriver',
    command: ['geckodriver'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { args: ['-headless'], binary: process.env.FIREFOX_PATH },
    },
  },
  webkit: {
    needs: 'webkit2gtk-driver, xvfb and xauth',
    command: ['xvfb-run', '-a', 'WebKitWebDriver'],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

export async function withBrowser({ needs, command: [program, ...args], capabilities }, visit) {
  const port = await findFreePort('127.0.0.1');
  const address = `http://127.0.0.1:${port}`;
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const gone = once(server, 'exit').finally(() => Promise.reject(new Error(`This check needs ${needs} on the PATH.`)));
  try {
    await Promise.race([waitForServer(address, 30_000), gone]);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await visit(driver).finally(() => driver.quit());
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
  }
}
