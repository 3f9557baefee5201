import { INK } from './palette';

/** Where a drawing's own origin goes. `turn` is in degrees, clockwise; `flip` mirrors left and right first. */
export interface Placement {
  x: number;
  y: number;
  scale?: number;
  turn?: number;
  flip?: boolean;
  /** Narrows the drawing: 1 leaves it as it is. */
  slim?: number;
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function transform({ x, y, scale = 1, turn = 0, flip = false, slim = 1 }: Placement): string {
  const rotation = turn === 0 ? '' : ` rotate(${round(turn)})`;
  const across = Number((scale * slim * (flip ? -1 : 1)).toFixed(2));
  const scaling = across === 1 && scale === 1 ? '' : ` scale(${across} ${scale})`;
  return `transform="translate(${round(x)} ${round(y)})${rotation}${scaling}"`;
}

export function place(at: Placement, ...parts: string[]): string {
  return `<g ${transform(at)}>${parts.join('')}</g>`;
}

export function define(id: string, ...parts: string[]): string {
  return `<defs><g id="${id}">${parts.join('')}</g></defs>`;
}

/** Another print of something given to `define`. */
export function stamp(id: string, at: Placement): string {
  return `<use href="#${id}" ${transform(at)}/>`;
}

export function mirrored(...parts: string[]): string {
  return `<g transform="scale(-1 1)">${parts.join('')}</g>`;
}

/** Flat colour inside an ink outline. */
export function shape(path: string, fill: string, outline?: number): string {
  return `<path d="${path}" fill="${fill}"${outline === undefined ? '' : ` stroke-width="${outline}"`}/>`;
}

/** Flat colour with no outline. */
export function wash(path: string, fill: string, opacity?: number): string {
  return `<path d="${path}" fill="${fill}" stroke="none"${opacity === undefined ? '' : ` opacity="${opacity}"`}/>`;
}

export function line(path: string, width = 1, colour = INK): string {
  return `<path d="${path}" stroke-width="${width}"${colour === INK ? '' : ` stroke="${colour}"`}/>`;
}

/** A coloured line with ink on both sides: staffs, straps and twigs. */
export function cord(path: string, width: number, colour: string): string {
  return line(path, round(width + 2.4)) + line(path, width, colour);
}

/** Round dots at even steps along a path: buttons, pearls and studs. */
export function beads(path: string, size: number, step: number, colour: string): string {
  return `<g stroke-dasharray="0 ${step}">${line(path, round(size + 1.6))}${line(path, size, colour)}</g>`;
}

export function disc(x: number, y: number, radius: number, fill: string, outline = 1.1): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke-width="${outline}"/>`;
}

/** The same outline gives the same id, so a card's markup does not depend on what was drawn before it. */
function idOf(path: string): string {
  let hash = 0;
  for (const character of path) hash = (hash * 31 + character.charCodeAt(0)) % 1679609;
  return hash.toString(36);
}

/** The shadow that `carved` prints with. Every document that uses `carved` holds it once. */
export const HATCHING =
  '<pattern id="hatch" width="9" height="2.6" patternUnits="userSpaceOnUse" patternTransform="rotate(-38)">' +
  `${wash('M0 0h9v3H0z', INK, 0.13)}${wash('M0 1h9v.7H0z', INK, 0.55)}</pattern>`;

/** A shape with a woodcut's hatched shadow, `depth` wide, on its right. The details are cut off at its outline. */
export function carved(path: string, fill: string, depth: number, ...details: string[]): string {
  const id = idOf(path);
  const print = (attributes: string): string => `<use href="#p${id}" ${attributes}/>`;
  const shadow = print('fill="url(#hatch)"') + print(`x="${-depth}" y="${round(-depth / 4)}" fill="${fill}"`);
  return (
    `<clipPath id="c${id}"><path id="p${id}" d="${path}"/></clipPath><g clip-path="url(#c${id})">` +
    `<g stroke="none">${print(`fill="${fill}"`)}${depth === 0 ? '' : shadow}</g>${details.join('')}</g>` +
    `<use href="#p${id}"/>`
  );
}

/** A closed outline of small arcs through clockwise points, written as for a `<polygon>`: fur, curls, clouds and foliage. */
export function scallops(polygon: string, step: number): string {
  const points = polygon.split(' ').map((point) => point.split(',').map(Number));
  const arcs = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    const count = Math.max(1, Math.round(Math.hypot(nextX - x, nextY - y) / step));
    const [dx, dy] = [(nextX - x) / count, (nextY - y) / count];
    const radius = round(Math.hypot(dx, dy) * 0.62);
    return `${radius} ${radius} 0 0 1 ${round(dx)} ${round(dy)} `.repeat(count);
  });
  return `M${points[0]?.join(' ')}a${arcs.join('')}z`;
}

export function svgDocument(width: number, height: number, ...parts: string[]): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" fill="none" stroke="${INK}" ` +
    `stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</svg>`
  );
}
