import { createAvatar } from '@dicebear/core'
import * as openPeeps from '@dicebear/open-peeps'
import { drawingBehind } from '@shared/decks/initials'
import { NOBODY } from '@shared/decks/own-deck'
import { parsePortrait } from '@shared/decks/portrait'

const OUTLINE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="#9aa5ad">
<path d="M0 0h100v100H0z" fill="#d9dee2"/><circle cx="50" cy="40" r="18"/><circle cx="50" cy="98" r="34"/>
</svg>`

/** Nothing in it can be markup. */
const LETTERS = /^[\p{L}\p{N}\p{M}]{0,12}$/u

/** A square SVG, or nothing if the text describes no portrait. `letters` are for initials. */
export function drawPortrait(description: string, letters = ''): string | undefined {
  if (description === NOBODY) return OUTLINE
  const behind = drawingBehind(description)
  const portrait = parsePortrait(behind ?? description)
  if (!portrait || !LETTERS.test(letters)) return undefined
  if (behind !== null) return letters ? drawInitials(letters, portrait.clothes) : OUTLINE

  // DiceBear picks from each list at random, so each holds one choice at most.
  return createAvatar(openPeeps, {
    head: [portrait.head],
    headContrastColor: [portrait.hair],
    skinColor: [portrait.skin],
    face: [portrait.face],
    clothingColor: [portrait.clothes],
    backgroundColor: [portrait.background],
    facialHair: portrait.beard ? [portrait.beard] : [],
    facialHairProbability: 100,
    accessories: portrait.glasses ? [portrait.glasses] : [],
    accessoriesProbability: 100,
    maskProbability: 0,
  }).toString()
}

function drawInitials(letters: string, colour: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M0 0h100v100H0z" fill="#${colour}"/>
<text x="50" y="63" text-anchor="middle" font-family="system-ui, sans-serif" font-size="37" font-weight="700" fill="#14181c">${letters}</text>
</svg>`
}
