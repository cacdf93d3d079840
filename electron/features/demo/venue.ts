import { Library } from '@shared/library/library'
import type { ShelfGame } from '@shared/library/shelf-game'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import { PLAIN_SCORING } from '@shared/score-sheets/live-sheet'

/** Invented people, the strongest first. */
export const REGULARS = `Amara, Tomasz, Mei, Rafael, Ingrid, Kwame, Priya, Oisín, Yasmin, Hiro, Zoë,
  Mateo, Leila, Bjorn, Noor, Callum, Thandi, Emre, Sofía, Wen`.split(/,\s+/)

/** From 0 to 3. */
export function skillOf(name: string): number {
  return Math.floor((REGULARS.length - REGULARS.indexOf(name)) / 6)
}

const COPIES = {
  ...{ Wingspan: 1, 'Skull King': 2, Hearts: 3, Azul: 2, Carcassonne: 1, Catan: 1, Codenames: 2 },
  ...{ 'Just One': 1, 'Love Letter': 2, Pandemic: 1, Patchwork: 1, 'Ticket to Ride': 1 },
}

/** As a host would type one in. */
const RUMMY: ShelfGame = {
  ...PLAIN_SCORING,
  title: 'Rummy',
  spellings: ['Rommé'],
  players: { fewest: 2, most: 6 },
  minutes: 30,
  copies: 2,
  form: { ...PLAIN_FORM, byRounds: true, rounds: 3 },
  modelWritten: false,
}

export function demoShelf(): ShelfGame[] {
  const catalogue = new Library()
  const known = Object.entries(COPIES).flatMap(([title, copies]) => {
    const game = catalogue.find(title)
    return game ? { ...game, copies } : []
  })
  return [...known, RUMMY]
}
