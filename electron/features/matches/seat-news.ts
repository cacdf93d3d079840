import type { Seat } from '@shared/base/seats'
import type { Game } from '@shared/engine/game'
import { isCount } from '@shared/engine/poll'
import type { Entry } from '@shared/engine/timeline'
import { Source } from '../../platform/changes'

/** The one seat that an entry is news to. Null if it is news to all. */
export function privateSeat(game: Game, entry: Entry): Seat | null {
  if (entry.kind !== 'move' || isCount(entry.move)) return null
  return game.privateTo?.(entry.move) ?? null
}

/** Says which seats' views are out of date, so that a hundred answers do not each rebuild a hundred. */
export class SeatNews {
  /** Under null is what all are told. */
  private readonly sources = new Map<Seat | null, Source>()

  follow(seat: Seat | null): void {
    this.sourceOf(null).read()
    this.sourceOf(seat).read()
  }

  tell(seat: Seat | null): void {
    this.sourceOf(seat).change()
  }

  private sourceOf(seat: Seat | null): Source {
    const source = this.sources.get(seat) ?? new Source()
    this.sources.set(seat, source)
    return source
  }
}
