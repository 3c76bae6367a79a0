// Sets a line that the game's fonts cannot: the browser adds the device's fonts, and joins and orders the letters.
globalThis.letters = (() => {
  "use strict";
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const fonts = new Set();

  function choose(font, bold, pixels) {
    pen.font = `${bold ? "bold" : ""} ${pixels}px "${font}", system-ui, sans-serif`;
  }

  return {
    has: (font) => fonts.has(font),

    add(font, bold, bytes) {
      fonts.add(font);
      document.fonts.add(new FontFace(font, bytes, { weight: bold ? "bold" : "normal" }));
    },

    measure: (text, font, bold, pixels) => (choose(font, bold, pixels), pen.measureText(text).width),

    // paint gives the pixels as RGBA, not premultiplied.
    paint(text, font, bold, pixels, colour, width, height, baseline) {
      Object.assign(pen.canvas, { width, height });
      choose(font, bold, pixels);
      pen.fillStyle = colour;
      pen.fillText(text, 0, baseline, width);
      return pen.getImageData(0, 0, width, height).data;
    },
  };
})();
