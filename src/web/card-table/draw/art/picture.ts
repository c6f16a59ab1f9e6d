import type { Size } from '../../../ui/hooks/use-size.ts';

const dataAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A card's face as a bitmap, for drawing on a canvas. */
export async function pictureOf(face: SVGSVGElement, { width, height }: Size): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * devicePixelRatio,
    height: height * devicePixelRatio,
  });
  const copy = face.cloneNode(true) as SVGSVGElement;
  copy.setAttribute('width', String(canvas.width));
  copy.setAttribute('height', String(canvas.height));
  // An SVG that is used as an image may load no other file, so a court figure has to be put inside it.
  const court = copy.querySelector('image');
  if (court) court.setAttribute('href', dataAddress(await (await fetch(court.href.baseVal)).text()));

  const image = Object.assign(new Image(), { src: dataAddress(new XMLSerializer().serializeToString(copy)) });
  await image.decode();
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas;
}
