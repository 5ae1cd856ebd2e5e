// Plays the lab's battles off the page's thread, in a copy of the same program.

import load from "./adjutant_web.js";

/** @import { Reply, Request } from "./lab.js" */

const loading = load({});

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function reply(request) {
  try {
    const program = await loading;
    if ("set" in request) return { battle: program.replayTrial(request.run, request.set) };
    return { part: program.playPart(request.run, request.first, request.count) };
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", async ({ data }) => postMessage(await reply(data)));
