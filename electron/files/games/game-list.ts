import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { isGameId } from '@shared/games/registry'
import { gameKey } from '@shared/games/titles'
import type { Layout, Remark } from '@shared/league/readings'
import type { GameFacts } from '@shared/library/shelf-game'
import { Draft, skip } from '../readers/draft'
import { titleReader } from '../readers/game-titles'
import { quoted } from '../sheets/grid'
import { refuseFile } from '../sheets/limits'

const MOST_GAMES = 5000
const NOT_OWNED = 'not-owned'

export type Fact = 'players' | 'minutes' | 'copies' | 'sides' | 'winner'

/** Null for what a file does not say. */
export type StatedFacts = { [Name in Fact]: GameFacts[Name] | null }

export const UNSAID: StatedFacts = {
  players: null,
  minutes: null,
  copies: null,
  sides: null,
  winner: null,
}

/** One line of a file. Several may turn out to be one game. */
export interface GameLine extends StatedFacts {
  title: string
  /** BoardGameGeek's main title, where a box or its owner has another. */
  original: string | null
}

export interface GameList {
  layout: Layout
  games: GameLine[]
  /** Otherwise a line only shows that there is a copy, and there may be more. */
  countsCopies: boolean
  doubts: Remark[]
  skipped: Remark[]
  /** The skipped lines that say that there is no copy, which is news if the library has one. */
  unowned: { game: GameLine; remark: Remark }[]
}

export function checkGameCount(fileName: string, count: number): void {
  if (count <= MOST_GAMES) return
  const most = MOST_GAMES.toLocaleString('en-GB')
  refuseFile(fileName, `it lists more than ${most} games. Keep only those on your shelf.`)
}

/** A list while it is being read. */
export class GameListDraft {
  readonly list: GameList
  private readonly titleOf = titleReader()

  constructor(format: Layout['format'], countsCopies: boolean) {
    const { layout } = new Draft(format).reading
    this.list = { layout, games: [], countsCopies, doubts: [], skipped: [], unowned: [] }
  }

  /** `readFacts` may `skip`. `line` is 0 in a file that has none. */
  add(
    line: number,
    titles: { title: string; original: string },
    readFacts: (title: string) => StatedFacts,
  ): void {
    const title = attempt(() => this.shelfTitle(titles.title))
    if (title instanceof Refusal) {
      this.list.skipped.push({ line, message: title.message })
      return
    }
    const other = attempt(() => this.shelfTitle(titles.original))
    const original = other instanceof Refusal || other === title ? null : other
    const facts = attempt(() => readFacts(title))
    if (facts instanceof Refusal) {
      const remark = { line, message: facts.message }
      this.list.skipped.push(remark)
      if (facts.code !== NOT_OWNED) return
      this.list.unowned.push({ game: { ...UNSAID, copies: 0, title, original }, remark })
    } else this.list.games.push({ ...facts, title, original })
  }

  private shelfTitle(typed: string): string {
    const title = this.titleOf(typed)
    if (isGameId(gameKey(title)))
      skip(`${quoted(title)} is the title of one of Close Call’s own games.`)
    return title
  }
}

/** The files of collectors also hold what they want, and what they once had. */
export function skipUnowned(title: string, status: { wanted: boolean; sold: boolean }): never {
  const why = status.wanted ? 'on the wish list' : status.sold ? 'no longer owned' : 'not owned'
  refuse(NOT_OWNED, `${quoted(title)} is ${why}.`)
}

export function skipExpansion(title: string): never {
  skip(`${quoted(title)} is an expansion.`)
}
