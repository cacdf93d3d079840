import { byAlphabet } from '../base/text'
import { findGame, isGameId } from '../games/registry'
import { gameKey, gameNamed } from '../games/titles'
import { PLAIN_SCORING, type GameScoring } from '../score-sheets/live-sheet'
import { CATALOGUE } from './catalogue'
import type { GameFacts, ListedGame, ShelfGame } from './shelf-game'

/** A title that the venue's data holds. */
export interface UsedTitle {
  game: string
  /** How it was last decided, if it has a result. `typed` is false if all of its results were imported. */
  last: (Pick<GameScoring, 'sides' | 'winner'> & { typed: boolean }) | null
}

export const keysOf = ({ title, spellings }: GameFacts): string[] =>
  [title, ...spellings].map(gameKey)
const CATALOGUED = new Map(CATALOGUE.flatMap((game) => keysOf(game).map((key) => [key, game])))

/**
 * The games from the shelf: those that the host has saved, then any other title in the data, then the
 * rest of the catalogue. A spelling belongs to the first of these that has it.
 */
export class Library {
  /** The last played first, and then by title. */
  readonly games: ListedGame[]
  private readonly byKey = new Map<string, ListedGame>()
  private readonly lastOfOurs = new Map<string, UsedTitle['last']>()

  /** `used` has the last played first. */
  constructor(stored: readonly ShelfGame[] = [], used: readonly UsedTitle[] = []) {
    const saved = stored.map((game) => listed(game, true))
    for (const game of saved) for (const key of keysOf(game)) this.byKey.set(key, game)
    const unsaved: ListedGame[] = []
    for (const title of used) {
      const key = gameKey(title.game)
      if (isGameId(key)) this.lastOfOurs.set(key, this.lastOfOurs.get(key) ?? title.last)
      else if (!this.byKey.has(key)) unsaved.push(this.add(key, listed(fromData(title))))
    }
    for (const game of CATALOGUE) {
      const isTaken = keysOf(game).some((key) => this.byKey.has(key))
      if (!isTaken) unsaved.push(this.add(gameKey(game.title), listed(game)))
    }
    for (const game of unsaved) {
      game.spellings = game.spellings.filter(
        (text) => !this.byKey.has(gameKey(text)) && this.add(gameKey(text), game),
      )
    }
    const byTitle = [...saved, ...unsaved].sort((a, b) => byAlphabet(a.title, b.title))
    const played = used.flatMap(({ game, last }) => (last && this.find(game)) ?? [])
    for (const game of played) game.played = true
    this.games = [...new Set([...played, ...byTitle])]
  }

  /** By its title or any other spelling. One of ours is not from the shelf. */
  find(title: string): ListedGame | undefined {
    return this.byKey.get(gameKey(title))
  }

  /** What a game is stored as: the id of one of ours, the library's title, or else the title itself. */
  gameNamed(title: string): string {
    return this.find(title)?.title ?? gameNamed(title)
  }

  /** An unknown game is won by the highest score. Whether a group won is never assumed. */
  scoringOf(title: string): GameScoring {
    const id = gameNamed(title)
    const known = isGameId(id) ? (this.lastOfOurs.get(id) ?? asDealt(id)) : this.find(title)
    const { sides, winner, form } = { ...PLAIN_SCORING, ...known }
    return { sides, winner, form }
  }

  private add(key: string, game: ListedGame): ListedGame {
    this.byKey.set(key, game)
    return game
  }
}

function listed(game: ShelfGame, saved = false): ListedGame {
  return { ...game, saved, played: false }
}

function fromData({ game: title, last }: UsedTitle): ShelfGame {
  const copies = last ? 1 : 0
  const known = CATALOGUED.get(gameKey(title))
  if (!known) {
    const { sides, winner } = last ?? PLAIN_SCORING
    const unknown = { spellings: [], players: null, minutes: null, modelWritten: false }
    return { ...PLAIN_SCORING, ...unknown, title, copies, sides, winner }
  }
  // A house rule such as lowest-wins Uno stands. An import may only have assumed that the highest won.
  const isHouseRule = last?.typed && last.winner !== 'places' && known.winner !== 'places'
  const winner = isHouseRule && last.sides !== 'co-operative' ? last.winner : known.winner
  return { ...known, title, spellings: [known.title, ...known.spellings], copies, winner }
}

function asDealt(id: string): Pick<GameScoring, 'sides' | 'winner'> {
  const { sides } = findGame(id)
  return { sides: sides ?? 'ranked', winner: sides ? 'places' : 'highest' }
}
