// Decodes a picture and scales it to cover a size, in a worker where there can be one.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const answers = new Map(); // by job number
  let jobs = 0;
  let worker; // null once it has proved impossible

  // Also the worker's source, so it may use nothing from around it.
  async function cover(file, width, height) {
    const decoded = await createImageBitmap(file);
    const scale = Math.max(width / decoded.width, height / decoded.height);
    const [wide, tall] = [decoded.width * scale, decoded.height * scale];
    const canvases = [];
    const blank = (width, height) => {
      const canvas = self.document ? document.createElement("canvas") : new OffscreenCanvas(1, 1);
      canvases.push(Object.assign(canvas, { width, height }));
      return canvas.getContext("2d", { willReadFrequently: true });
    };

    // WebKit and Firefox skip pixels when they shrink by more than half, whatever quality is asked of them.
    let picture = decoded;
    for (let times = 2 ** Math.ceil(-Math.log2(scale) - 1); times > 1; times /= 2) {
      const step = blank(Math.round(wide * times), Math.round(tall * times));
      step.drawImage(picture, 0, 0, step.canvas.width, step.canvas.height);
      picture = step.canvas;
    }
    const context = blank(width, height);
    if (scale > 1) context.imageSmoothingQuality = "high";
    context.drawImage(picture, (width - wide) / 2, (height - tall) / 2, wide, tall);
    decoded.close();
    const pixels = context.getImageData(0, 0, width, height).data.buffer;
    for (const canvas of canvases) canvas.width = 0; // Safari is slow to free a canvas, and limits their total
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
