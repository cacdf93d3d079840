import { isGameId } from '@shared/games/registry'
import { gameKey, titleOf } from '@shared/games/titles'
import type { LeagueResult } from '@shared/league/ledger'
import { CATALOGUE } from '@shared/library/catalogue'
import { keysOf } from '@shared/library/library'
import { FileNames } from '../../files/site/file-names'
import type { PublicNames } from '../../files/site/public-names'
import type { Link, Page } from '../../files/site/site'

export interface PlayedGame {
  page: Page
  /** In order of play. */
  results: LeagueResult[]
}

/** Leaving a King unnamed must not rename Skull King. */
const PUBLISHED = new Set(CATALOGUE.flatMap(keysOf))

/** The games that have a page, however each was spelt. */
export class Games {
  private readonly byKey = new Map<string, PlayedGame>()
  private readonly bySpelling = new Map<string, PlayedGame>()

  constructor(
    results: LeagueResult[],
    private readonly names: PublicNames,
  ) {
    const files = new FileNames('game')
    for (const result of results) {
      const { game } = result
      let played = this.bySpelling.get(game) ?? this.byKey.get(gameKey(game))
      if (!played) {
        const text = this.titleOf(game)
        played = { page: { text, file: files.next(text) }, results: [] }
        this.byKey.set(gameKey(game), played)
      }
      this.bySpelling.set(game, played)
      played.results.push(result)
    }
  }

  /** Most played first. */
  get all(): PlayedGame[] {
    return [...this.byKey.values()].sort((a, b) => b.results.length - a.results.length)
  }

  link(game: string): Link {
    const played = this.bySpelling.get(game) ?? this.byKey.get(gameKey(game))
    return played?.page ?? { text: this.titleOf(game), file: null }
  }

  private titleOf(game: string): string {
    const key = gameKey(game)
    return isGameId(key) || PUBLISHED.has(key) ? titleOf(game) : this.names.text(game)
  }
}
