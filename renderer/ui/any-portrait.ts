import { seedRandom } from '@shared/base/random'
import { drawingBehind, initialsOver } from '@shared/decks/initials'
import { randomPortrait } from '@shared/decks/portrait'

/** What a card starts with, and has again once its photo or its drawing is taken away. */
export function anyInitials(): string {
  return initialsOver(anyPortrait())
}

/** The drawing that is behind a card's initials, and after that a new one each time. */
export function nextDrawing(portrait: string): string {
  return drawingBehind(portrait) ?? anyPortrait()
}

function anyPortrait(): string {
  return randomPortrait(seedRandom(Math.floor(Math.random() * 2 ** 52)))
}
