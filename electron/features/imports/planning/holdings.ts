import { createHash } from 'node:crypto'
import { at } from '@shared/base/seats'
import { nameKey } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import { playersIn, type Adjustment, type LeagueResult, type Visit } from '@shared/league/ledger'
import type { Reading } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import type { Player } from '../../../store/players/players'
import {
  adjustmentContent,
  earlierReadings,
  fixtureOf,
  resultContent,
  scoresOf,
  winnersOf,
} from './content'
import { pairUp } from './pairing'
import { Roll } from './roll'

export type HeldVersion = LeagueResult & { importKey: string | null; status: string }

export interface HeldPeople {
  players: Player[]
  formerNames: Map<string, string>
  adjustments: Omit<Adjustment, 'id'>[]
}

export type KeyedResult = Reading['results'][number] & { importKey: string }

/**
 * Stands for an erased player in what is here, and for an unknown name in a file. Where all else
 * agrees they are the same person, whose name must not come back.
 */
const STRANGER = '?'

/** What the database holds, as far as telling a file's new rows from its old ones needs. */
export class Holdings {
  /** All that each result has ever been known by, so that a corrected or void one stays so. */
  private readonly results = new Map<string, string[]>()
  /** How many of the results that stand have each date, game and players. */
  private readonly fixtures = new Map<string, number>()
  /** The imported results that stand and have players enough to hold a smaller match. */
  private readonly large: HeldVersion[] = []
  /** Who won the imported results that stand as won by the highest score, by their content. */
  private readonly highWinners = new Map<string, string>()
  private readonly importKeys = new Set<string>()
  private readonly importedDates = new Set<string>()
  private readonly titles = new Map<string, string>()
  /** Who was there on each date, by checking in or by playing. */
  private readonly present = new Map<string, Visit>()
  private readonly erased: Set<string>
  readonly roll: Roll

  constructor(
    private readonly people: HeldPeople,
    private readonly library: Library,
  ) {
    const erased = people.players.filter(({ status }) => status === 'erased')
    this.erased = new Set(erased.map(({ id }) => id))
    this.roll = new Roll(people.players, people.formerNames)
  }

  note(held: HeldVersion): void {
    const version = this.titled(held)
    const content = resultContent(version, byId)
    const texts = [...(this.results.get(version.id) ?? []), content]
    if (version.importKey) {
      texts.push(version.importKey)
      this.importKeys.add(version.importKey)
      this.importedDates.add(version.date)
    }
    if (playersIn(version).some((id) => this.erased.has(id))) {
      texts.push(resultContent(version, (id) => (this.erased.has(id) ? STRANGER : id)))
    }
    this.results.set(version.id, texts)
    if (version.status === 'current') {
      count(this.fixtures, fixtureOf(version, byId), 1)
      if (version.importKey && version.sides.length > 2) this.large.push(version)
      if (version.importKey && !version.lowestWins)
        this.highWinners.set(content, winnersOf(version, byId))
    }
    for (const playerId of playersIn(version)) this.notePresent({ date: version.date, playerId })
  }

  notePresent(visit: Visit): void {
    this.present.set(visit.date + visit.playerId, visit)
  }

  /** `lookalikes` are those of the new that could be a result here with its scores changed, or a part of one. */
  newResults({ results, layout }: Reading): { added: KeyedResult[]; lookalikes: KeyedResult[] } {
    // A title that the host gave is not the file's, and may be given differently next time.
    const asInFile = layout.onlyGame === null ? {} : { game: '' }
    const keyed = results.map((row) => ({
      ...this.titled(row),
      importKey: importKeyOf({ ...row, ...asInFile }),
    }))
    const rows = keyed.map((row, index) => {
      const isInDoubt = this.importedDates.has(row.date) && !this.importKeys.has(row.importKey)
      const earlier = isInDoubt ? earlierReadings({ ...at(results, index), ...asInFile }) : []
      const content = resultContent(row, (name) => this.mark(name))
      return [row.importKey, content, ...earlier.map(importKeyOf)]
    })
    const paired = pairUp(rows, [...this.results.values()])
    const added = keyed.filter((_, index) => !paired[index])

    // One that the file still has as it was cannot have been changed: the new one is a rematch.
    const unmatched = new Map(this.fixtures)
    const fixture = (row: KeyedResult): string => fixtureOf(row, (name) => this.mark(name))
    for (const row of keyed.filter((_, index) => paired[index])) count(unmatched, fixture(row), -1)
    const dates = new Set(added.map(({ date }) => date))
    const looseScores = new Set(
      this.large
        .filter((held) => dates.has(held.date) && (unmatched.get(fixtureOf(held, byId)) ?? 0) > 0)
        .flatMap((held) => scoresOf(held, byId)),
    )
    const isPart = (row: KeyedResult): boolean =>
      looseScores.size > 0 &&
      scoresOf(row, (name) => this.mark(name)).filter((text) => looseScores.has(text)).length ===
        row.sides.length
    const isChanged = (row: KeyedResult): boolean => (unmatched.get(fixture(row)) ?? 0) > 0
    return { added, lookalikes: added.filter((row) => isChanged(row) || isPart(row)) }
  }

  /** The file's results that the lowest score won, and that stand here the other way up. */
  backwards({ results }: Reading): Reading['results'] {
    const mark = (name: string): string => this.mark(name)
    return results.filter((row) => {
      const held = row.lowestWins
        ? this.highWinners.get(resultContent(this.titled(row), mark))
        : undefined
      return held !== undefined && held !== winnersOf(row, mark)
    })
  }

  /** An evening's league points that are here with another amount are `changed`, and are not added again. */
  newAdjustments({
    adjustments,
    layout,
  }: Reading): Record<'added' | 'changed', Reading['adjustments']> {
    // Erasing somebody blanks the reasons for their points.
    const content = (row: Omit<Adjustment, 'id' | 'playerId'>, mark: string): string =>
      adjustmentContent(mark === STRANGER ? { ...row, reason: '' } : row, mark)
    const pairedBy = (text: typeof content): boolean[] =>
      pairUp(
        adjustments.map((row) => [content, text].map((each) => each(row, this.mark(row.player)))),
        this.people.adjustments.map((row) =>
          this.marks(row.playerId).flatMap((mark) => [content(row, mark), text(row, mark)]),
        ),
      )
    const anyAmount: typeof content = (row, mark) =>
      mark === STRANGER ? content(row, mark) : `any ${content({ ...row, points: 0 }, mark)}`
    const same = pairedBy(content)
    const known = layout.evenings === 'points' ? pairedBy(anyAmount) : same
    return {
      added: adjustments.filter((_, index) => !known[index]),
      changed: adjustments.filter((_, index) => known[index] && !same[index]),
    }
  }

  newVisits(visits: Reading['visits']): Reading['visits'] {
    const whose = (name: string): string => this.roll.player(name)?.id ?? nameKey(name)
    const once = [...new Map(visits.map((row) => [row.date + whose(row.player), row])).values()]
    const held = once.length > 0 ? [...this.present.values()] : []
    const paired = pairUp(
      once.map(({ date, player }) => [date + this.mark(player)]),
      held.map(({ date, playerId }) => this.marks(playerId).map((m) => date + m)),
    )
    return once.filter((_, index) => !paired[index])
  }

  /** In the library's spelling, or else the first that was met. */
  private titled<Result extends { game: string }>(result: Result): Result {
    const key = gameKey(result.game)
    const game = this.titles.get(key) ?? this.library.gameNamed(result.game)
    this.titles.set(key, game)
    return game === result.game ? result : { ...result, game }
  }

  private mark(name: string): string {
    return this.roll.player(name)?.id ?? STRANGER
  }

  private marks(playerId: string): string[] {
    return this.erased.has(playerId) ? [playerId, STRANGER] : [playerId]
  }
}

function byId(id: string): string {
  return id
}

function count(counts: Map<string, number>, key: string, more: number): void {
  counts.set(key, (counts.get(key) ?? 0) + more)
}

/** A digest of what the file itself says, which no later rename, merge or erasure changes. */
function importKeyOf(result: Reading['results'][number]): string {
  const said = result.sourceId ?? resultContent(result, nameKey)
  return createHash('sha256').update(said).digest('base64url').slice(0, 22)
}
