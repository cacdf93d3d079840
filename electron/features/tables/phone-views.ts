import type { Seat } from '@shared/base/seats'
import type { Viewer } from '@shared/engine/game'
import type { PhoneMatch, PhoneViews } from '@shared/protocol/phone-messages'
import type { Table } from './table'

export function phoneMatch(table: Table | null, seat: Seat | null): PhoneMatch | null {
  if (!table?.match) return null
  const { id, game, state, timeline, turn, names, lineup, happened, prompt } = table.match
  const viewer: Viewer = seat === null ? { kind: 'screen' } : { kind: 'seat', seat }
  return table.match.shown({
    id,
    game: game.id,
    revision: timeline.revision,
    turn,
    names,
    view: game.view(state, viewer),
    happened,
    finished: game.result(state) !== null,
    amendment: table.match.amendment,
    timer: table.timerView,
    seat,
    team: seat === null ? undefined : lineup?.names[seat - lineup.leads.length],
    prompt,
    covered: table.covered,
  })
}

export function facesFor(table: Table | null, seat: Seat | null): PhoneViews['faces'] {
  const match = table?.match
  if (!match?.game.deck) return {}
  const seen = match.game.deck.seenFrom(match.state, seat)
  return Object.fromEntries(seen.map((card) => [card, match.person(card)]))
}
