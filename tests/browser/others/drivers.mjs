// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each driver can visit an address, evaluate
// an expression and perform WebDriver actions. Both need a display, because they have no WebGL when headless.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const POLL_MS = 100;
const MAX_POLLS = 1200;

/** Repeats an attempt until it gives something. */
export async function eventually(what, attempt) {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    const result = await attempt();
    if (result) return result;
    await pause(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function stop(child) {
  if (child.kill()) await once(child, "exit");
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Speaks WebDriver BiDi. */
export async function firefox(t) {
  const profile = await mkdtemp(path.join(os.tmpdir(), "adjutant-"));
  const child = spawn("firefox-esr", ["--no-remote", "--profile", profile, "--remote-debugging-port=0"]);
  t.after(() => stop(child).then(() => rm(profile, { recursive: true, maxRetries: 10 })));
  let log = "";
  child.stdout.resume();
  child.stderr.on("data", (text) => {
    log += text;
  });
  const [, address] = await eventually("Firefox", () => log.match(/(ws:\S+)\s/));

  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  let lastId = 0;
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const reply = JSON.parse((await once(socket, "message"))[0].data);
    if (reply.error) throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    pointerType: "touch",
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    perform: (actions) => send("input.performActions", { context, actions }),
    async evaluate(expression) {
      const script = { expression: `JSON.stringify(${expression})`, target: { context }, awaitPromise: false };
      return JSON.parse((await send("script.evaluate", script)).result.value);
    },
  };
}

/** Speaks classic WebDriver. */
export async function webkit(t) {
  const port = await freePort();
  const child = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let session = `http://127.0.0.1:${port}/session`;
  t.after(() => fetch(session, { method: "DELETE" }).finally(() => stop(child)));
  const send = async (command, body) => {
    const { value } = await (await fetch(session + command, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  };
  await eventually("WebKit", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  session += `/${(await send("", { capabilities: {} })).sessionId}`;
  return {
    // This driver sends a touch as a mouse anyway.
    pointerType: "mouse",
    visit: (url) => send("/url", { url }),
    perform: (actions) => send("/actions", { actions }),
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
  };
}
