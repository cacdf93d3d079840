import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { playersIn, type Scored } from '@shared/league/ledger'
import type { Fields } from '@shared/protocol/commands'
import { beginPlay, entrantsOf } from '@shared/tournament/plays'
import type { Store } from '../../store/store'

/** Makes a result that is about to be written the one for this heat. */
export function playOnSheet(
  { store }: { store: Store },
  { tournamentId, heat }: Fields<'heat.deal'>,
  resultId: string,
  result: Scored,
): void {
  const { heats } = store.draws.change(tournamentId, (before) => beginPlay(before, heat, resultId))
  const occupants = entrantsOf(at(at(heats, heat).plays, -1))
  const players = playersIn(result)
  const stranger = store.entrants
    .of(tournamentId)
    .filter((_, entrant) => !occupants.includes(entrant))
    .find((entrant) => entrant.players.some(({ id }) => players.includes(id)))
  if (stranger) refuse('not-in-heat', `${stranger.name} is not in that heat. Look at it again.`)
}
