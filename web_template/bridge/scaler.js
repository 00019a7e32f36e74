// Decodes a picture and scales it to cover a size, in a worker where there can be one.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const answers = new Map(); // by job number
  let jobs = 0;
  let worker; // null once it has proved impossible

  // Also the worker's source, so it may use nothing from around it.
  async function cover(file, width, height) {
    const picture = await createImageBitmap(file);
    const canvas = self.document ? document.createElement("canvas") : new OffscreenCanvas(1, 1);
    Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const scale = Math.max(width / picture.width, height / picture.height);
    const [wide, tall] = [picture.width * scale, picture.height * scale];
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, (width - wide) / 2, (height - tall) / 2, wide, tall);
    picture.close();
    const pixels = context.getImageData(0, 0, width, height).data.buffer;
    canvas.width = 0; // Safari is slow to free a canvas, and limits their total
    return pixels;
  }

  function startWorker() {
    const source = `const cover = ${cover};
      onmessage = ({ data: [job, ...order] }) =>
        cover(...order).then((pixels) => postMessage([job, pixels], [pixels]), () => postMessage([job, null]));`;
    try {
      worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      worker.onmessage = ({ data: [job, pixels] }) => answers.get(job)(pixels);
      worker.onerror = (event) => {
        event.preventDefault();
        worker = null;
        for (const answer of answers.values()) answer(null);
      };
    } catch {
      worker = null; // a portal's content security policy may forbid it
    }
  }

  // Resolves with the RGBA bytes, or rejects when the file is not a picture.
  host.scale = async (file, width, height) => {
    if (worker === undefined) startWorker();
    const job = ++jobs;
    const pixels = await new Promise((resolve) => {
      if (!worker) return resolve(null);
      answers.set(job, resolve);
      worker.postMessage([job, file, width, height]);
    });
    answers.delete(job);
    return new Uint8Array(pixels ?? (await cover(file, width, height)));
  };
})();
