import type { Seat } from '@shared/base/seats'
import type { Viewer } from '@shared/engine/game'
import type { PhoneMatch, PhoneViews } from '@shared/protocol/phone-messages'
import { facesSeen } from './faces'
import type { Table } from './table'

export function phoneMatch(table: Table | null, seat: Seat | null): PhoneMatch | null {
  if (!table?.match) return null
  const { match } = table
  const { id, names, lineup } = match
  const viewer: Viewer = seat === null ? { kind: 'screen' } : { kind: 'seat', seat }
  const play = match.readFor(seat, ({ revision, happened }) => {
    const { game, state, turn, prompt } = match
    return {
      game: game.id,
      revision,
      turn,
      view: game.view(state, viewer),
      happened,
      finished: game.result(state) !== null,
      prompt,
    }
  })
  return match.shown({
    id,
    names,
    ...play,
    amendment: play.finished ? match.amendment : undefined,
    timer: table.timerView,
    seat,
    team: seat === null ? undefined : lineup?.names[seat - lineup.leads.length],
    covered: table.covered,
  })
}

export function facesFor(table: Table | null, seat: Seat | null): PhoneViews['faces'] {
  const match = table?.match
  return match ? match.readFor(seat, () => facesSeen(match, seat)) : {}
}
