"""Measures the page's scaler in any engine."""

# Shrinks black and white noise from the size of a card's picture to that of a card in a hand, and gives the standard
# deviation of the result. The mean of all the pixels beneath each gives 17, and skipping pixels about 85.
GRAIN = """async () => {
    const noise = new ImageData(840, 672);
    let state = 1;
    const black = () => (state = (state * 48271) % 2147483647) < 2 ** 30;
    new Uint32Array(noise.data.buffer).forEach((_, at, all) => (all[at] = black() ? 0xff000000 : 0xffffffff));
    const context = new OffscreenCanvas(840, 672).getContext("2d");
    context.putImageData(noise, 0, 0);
    const pixels = await phoLogic.host.scale(await context.canvas.convertToBlob(), 110, 88);
    const reds = pixels.filter((_, at) => at % 4 === 0);
    return Math.sqrt(reds.reduce((sum, red) => sum + (red - 127.5) ** 2, 0) / reds.length);
}"""
SMOOTH = 30
