// Fetches the parts of the runtime, and counts them as they come.

/** @param {{name: string}} file */
export const address = (file) => new URL(file.name, location.href).href;

/** @param {{name: string}} file @param {(bytes: number) => void} [count] */
export async function download(file, count) {
  return checked(await fetch(address(file)), count);
}

/** @param {Response} response @param {(bytes: number) => void} [count] */
export function checked(response, count) {
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // Counted on a copy, as browsers keep compiled code only for a response that they fetched.
  // A broken download is reported by whoever reads the response itself.
  if (count) tally(response.clone(), count).catch(() => {});
  return response;
}

/** @param {Response} response @param {(bytes: number) => void} count */
async function tally(response, count) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    count(part.value.length);
  }
}

/**
 * Turns counts of bytes into progress, told once for each percent short of the whole.
 * @param {number} total @param {(share: number) => void} onProgress from 0 to 1
 */
export function counter(total, onProgress) {
  let received = 0;
  let percent = 0;
  return (/** @type {number} */ bytes) => {
    received += bytes;
    const reached = Math.floor((100 * received) / total);
    if (reached > percent && reached < 100) onProgress(reached / 100);
    percent = reached;
  };
}

/** Some hosts give WebAssembly a type that browsers refuse to stream. @param {Response} response */
export async function compile(response) {
  const streams = response.headers.get("Content-Type") === "application/wasm";
  return streams
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
