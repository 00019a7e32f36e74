// Opens the start's zip files while Python is still starting. Its zipfile module would take a sixth of the start.
(() => {
  "use strict";
  /** @typedef {Uint8Array<ArrayBuffer>} Bytes */
  const SOLID = "solid.zip"; // as in game/host/late_code.py
  const END = { signature: 0x06054b50, length: 22 };
  const DEFLATED = 8;

  /** @param {Bytes} bytes */
  async function inflate(bytes) {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /**
   * Each file's name and bytes. The build's archives have no comment after their directory.
   * @param {Bytes} zip
   * @returns {Promise<[string, Bytes][]>}
   */
  function read(zip) {
    const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
    const short = (/** @type {number} */ at) => view.getUint16(at, true);
    const long = (/** @type {number} */ at) => view.getUint32(at, true);
    const end = zip.length - END.length;
    if (end < 0 || long(end) !== END.signature) throw new Error("not a whole zip file");
    const decoder = new TextDecoder();
    /** @type {[string, Bytes | Promise<Bytes>][]} */
    const files = [];
    for (let at = long(end + 16); at < end; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const bytes = zip.subarray(start, start + long(at + 20));
      const name = decoder.decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
      if (!name.endsWith("/")) files.push([name, short(at + 10) === DEFLATED ? inflate(bytes) : bytes]);
    }
    return Promise.all(files.map(async ([name, bytes]) => [name, await bytes]));
  }

  /**
   * With the files of an inner archive in its place.
   * @param {Bytes} zip
   */
  async function readAll(zip) {
    const files = await read(zip);
    const inner = files.find(([name]) => name === SOLID);
    return inner ? [...files.filter((file) => file !== inner), ...(await read(inner[1]))] : files;
  }

  const readSolid = async (/** @type {Bytes} */ zip) => (await read(zip))[0][1];

  phoLogic.archives = { readAll, readSolid };
})();
