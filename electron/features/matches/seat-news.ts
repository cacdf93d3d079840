import { shallowReactive } from '@vue/reactivity'
import type { Seat } from '@shared/base/seats'
import type { Game } from '@shared/engine/game'
import { isCount } from '@shared/engine/poll'
import type { Entry } from '@shared/engine/timeline'

/** The one seat that an entry is news to. Null if it is news to all. */
export function privateSeat(game: Game, entry: Entry): Seat | null {
  if (entry.kind !== 'move' || isCount(entry.move)) return null
  return game.privateTo?.(entry.move) ?? null
}

/** An entry, as far as a view tells of it. */
export interface News {
  revision: number
  happened: unknown[]
}

/** Each seat's latest news, so that a hundred answers do not each rebuild a hundred views. */
export class SeatNews {
  /** Under null is what all were told. */
  private readonly told = shallowReactive(new Map<Seat | null, News>())

  latestFor(seat: Seat | null): News {
    const [ofAll = { revision: 0, happened: [] }, own] = [this.told.get(null), this.told.get(seat)]
    return own && own.revision > ofAll.revision ? own : ofAll
  }

  tell(seat: Seat | null, news: News): void {
    this.told.set(seat, news)
  }
}
