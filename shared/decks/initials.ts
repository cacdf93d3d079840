import { parsePortrait } from './portrait'

/*
 * A card that shows initials keeps a drawing behind them, as `initials-<description>`. It gives
 * them their colour, tells the card's copies from other people's, and is there if somebody wants it.
 */
const PREFIX = 'initials-'

export function initialsOver(drawing: string): string {
  return PREFIX + drawing
}

/** Null unless the portrait is initials. */
export function drawingBehind(portrait: string): string | null {
  return portrait.startsWith(PREFIX) ? portrait.slice(PREFIX.length) : null
}

/** Whether it is a drawing or initials, which need nothing to be stored. */
export function isDrawable(portrait: string): boolean {
  return parsePortrait(drawingBehind(portrait) ?? portrait) !== undefined
}

/** Of the first word and the last, without what is in brackets: "Ana da Silva (Sales)" gives AS. */
export function initialsOf(name: string): string {
  const words = name
    .normalize()
    .replace(/(\S)\s*[([].*/, '$1')
    .split(/\s+/)
  const letters = words.flatMap((word) => /[\p{L}\p{N}]\p{M}{0,2}/u.exec(word)?.[0] ?? [])
  return [letters.shift(), letters.pop()].join('').toUpperCase()
}
