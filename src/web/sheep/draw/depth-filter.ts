// Colour depth for a browser that keeps a canvas's pixels from the page. SVG filters make the same dither, more slowly.
import { BAYER, levelsOf, PALETTES } from './depth.ts';
import { blankLayer } from './paint.ts';

/** Firefox gives noise in their place under `privacy.resistFingerprinting`. Other guards change only the last bit. */
export function givesPixelsBack(): boolean {
  const layer = blankLayer(4, 4, { willReadFrequently: true });
  layer.fillStyle = '#808080';
  layer.fillRect(0, 0, 4, 4);
  return layer.getImageData(0, 0, 4, 4).data.every((value, at) => at % 4 === 3 || Math.abs(value - 128) < 4);
}

function svgElement(name: string, attributes: Record<string, string | number>, ...children: Element[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  element.append(...children);
  return element;
}

/** `channels` are the attributes of the functions for red, green and blue. */
function addFilter(id: string, channels: readonly Record<string, string | number>[]): string {
  if (!document.getElementById(id)) {
    const functions = channels.map((attributes, at) => svgElement(`feFunc${'RGB'[at]}`, attributes));
    const region = { x: 0, y: 0, width: 1, height: 1 };
    const filter = svgElement(
      'filter',
      { id, ...region, 'color-interpolation-filters': 'sRGB' },
      svgElement('feComponentTransfer', {}, ...functions),
    );
    const svg = svgElement('svg', { class: 'for-screen-readers', 'aria-hidden': 'true' }, filter);
    document.body.append(svg);
  }
  return `url(#${id})`;
}

/** Gives a function that reduces what is on the layer. It spaces the levels evenly, adds the dither, and rounds down. */
export function depthFilterFor(layer: CanvasRenderingContext2D, depth: number): () => void {
  const { steps, curve } = PALETTES[depth]!;
  const spacing = addFilter(
    `sheep-spacing-${depth}`,
    steps.map((count) => ({ type: 'gamma', exponent: 1 / curve, amplitude: Math.ceil(255 - 255 / count) / 255 })),
  );
  const rounding = addFilter(
    `sheep-rounding-${depth}`,
    steps.map((count) => ({
      type: 'discrete',
      tableValues: levelsOf(count, curve)
        .map((level) => level / 255)
        .join(' '),
    })),
  );
  const tile = blankLayer(4, 4);
  const dither = BAYER.flatMap((rank) => [
    ...steps.map((count) => Math.floor(((rank + 0.5) * 255) / BAYER.length / count)),
    255,
  ]);
  tile.putImageData(new ImageData(Uint8ClampedArray.from(dither), 4), 0, 0);
  const pattern = layer.createPattern(tile.canvas, 'repeat')!;

  return () => {
    const { canvas } = layer;
    layer.save();
    layer.resetTransform();
    layer.filter = spacing;
    layer.drawImage(canvas, 0, 0);
    Object.assign(layer, { filter: 'none', globalCompositeOperation: 'lighter', fillStyle: pattern });
    layer.fillRect(0, 0, canvas.width, canvas.height);
    Object.assign(layer, { filter: rounding, globalCompositeOperation: 'source-over' });
    layer.drawImage(canvas, 0, 0);
    layer.restore();
  };
}
